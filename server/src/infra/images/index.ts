export { readImageUpload } from './read-upload';
export { toSquare } from './square';
