export { openSite } from './open-site';
export { pagesFeature } from './routes';
export { readShellFiles, type ShellFiles } from './shell-files';
export { staticSiteFeature } from './static-site';
