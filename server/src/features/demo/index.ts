export { seedDemoAccounts } from './accounts';
export { demoFeed } from './feed';
