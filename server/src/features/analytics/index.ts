export { createAnalytics } from './feature';
