export { readImageUpload } from './read-upload';
export { PICTURE_REPLY, sendPicture } from './send-picture';
export { toFitted, toSquare } from './square';
