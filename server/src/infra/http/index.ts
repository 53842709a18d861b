export type { App, Feature } from './app-type';
export { sendProblem } from './problems';
export { PublicReplyCache } from './reply-cache';
