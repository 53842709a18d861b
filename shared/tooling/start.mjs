// `npm start [-- FLAGS]`
import { buildStale } from './build-stale.mjs';

await buildStale();

// The server runs in this process, so that a signal sent to it needs no passing on.
process.argv.splice(2, 0, 'serve');
await import('../../server/bin/tern.js');
