export { ingestKeyAuthenticator } from './keys';
export { ingestKeysFeature } from './routes';
