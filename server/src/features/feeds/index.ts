export type { Feed, FeedContext, FeedReport } from './feed';
export { feedsFeature } from './routes';
export { scheduleTasks, type Task } from './schedule';
export { connect, readJson } from './connect';
export { createReport, registerOnDemand } from './state';
export { erddapProbes, feedsEverRun, fetchAs, type Probe } from './probes';
export { probeCoops, probeGlofs, probeNdbc } from './probes';
