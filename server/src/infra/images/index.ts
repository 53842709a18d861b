export { readImageUpload } from './read-upload';
export { toFitted, toSquare } from './square';
