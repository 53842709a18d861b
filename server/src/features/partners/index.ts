export { savePartnerLogo } from './logos';
export { partnersFeature } from './routes';
