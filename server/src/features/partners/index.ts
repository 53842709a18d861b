export { dropUnusedLogo, savePartnerLogo } from './logos';
export { partnersFeature } from './routes';
