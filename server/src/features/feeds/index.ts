export type { Feed, FeedContext } from './feed';
export { feedsFeature } from './routes';
export { scheduleTasks, type Task } from './schedule';
