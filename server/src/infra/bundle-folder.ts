import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where the bundle and its workers are. Jest, which runs the sources, maps this module. */
export const BUNDLE_FOLDER = dirname(fileURLToPath(import.meta.url));
