export { managementFeature } from './feature';
