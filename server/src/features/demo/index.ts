export { demoFeed } from './feed';
