export { logoKey, savePartnerLogo } from './logos';
export { partnersFeature } from './routes';
