export { addBusiness } from './businesses';
export { featuredBusinessesFeature } from './routes';
