export { defineJob, type Job, type JobHandler, type Jobs, type NoData } from './job';
