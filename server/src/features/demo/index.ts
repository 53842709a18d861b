export { seedDemoAccounts } from './accounts';
export { demoFeed } from './feed';
export { demoWeather } from './weather/source';
