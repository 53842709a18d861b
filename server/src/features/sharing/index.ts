export { sharingFeature } from './routes';
export { findSharePicture } from './store';
