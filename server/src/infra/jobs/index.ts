export { defineJob, type Jobs } from './job';
