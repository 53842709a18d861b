export { seedDemoAccounts } from './accounts';
export { demoFeed } from './feed';
export { demoWeather } from './weather/source';
export { demoMediaFeature } from './media/routes';
export { demoArchive } from './fields/archive';
export { demoDepths } from './fields/depths';
