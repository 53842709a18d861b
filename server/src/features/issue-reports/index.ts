export { issueReportsFeature } from './routes';
