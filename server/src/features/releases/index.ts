export { serveReleasedFiles } from './files';
export { lastBuildFolder } from './installed';
export { listRemoteFiles, watchRemotes } from './live';
export { releasesFeature } from './routes';
export { readUpload } from './upload';
