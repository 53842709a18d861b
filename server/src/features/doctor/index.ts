export type { Finding } from './finding';
export { doctorFeature } from './routes';
