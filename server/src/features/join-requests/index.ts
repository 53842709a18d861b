export { joinRequestsFeature } from './routes';
