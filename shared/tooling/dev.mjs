// `npm run dev [-- REMOTE] [FLAGS]`. The flags go to `tern serve`.
import { buildStale } from './build-stale.mjs';
import { REMOTES } from './packages.mjs';

const args = process.argv.slice(2);
const named = args[0] && !args[0].startsWith('-') ? args.shift() : undefined;
const remotes = REMOTES.filter((name) => !named || name === named || name === `mfe-${named}`);

if (remotes.length === 0) {
  console.error(`There is no remote ${named}. Choose from ${REMOTES.join(', ')}.`);
  process.exit(1);
}

// The other remotes are served from their builds.
await buildStale(REMOTES.filter((name) => !remotes.includes(name)));

const portAt = args.indexOf('--port');
const port = portAt < 0 ? 8080 : Number(args.splice(portAt, 2)[1]);

const { watchServer } = await import('./dev/watch-server.mjs');
const { serveBrowser } = await import('./dev/serve-browser.mjs');

const serverUrl = await watchServer(args);
console.log(`Hot reload is ready at ${await serveBrowser({ remotes, port, serverUrl })}`);
