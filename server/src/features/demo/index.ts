export { seedDemoAccounts } from './accounts';
export { demoFeed } from './feed';
export { demoWeather } from './weather/source';
export { demoMediaFeature } from './media/routes';
