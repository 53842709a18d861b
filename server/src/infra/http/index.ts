export { allowAnyOrigin, limitRequests } from './api-rules';
export type { App, Feature } from './app-type';
export { markup, type Markup } from './markup';
export { explainFailure, sendProblem } from './problems';
export { PublicReplyCache } from './reply-cache';
export { sendStream, whenCallerLeaves } from './send-stream';
export { CACHE_FOR_GOOD, TILE_TYPE, sendTile } from './send-tile';
