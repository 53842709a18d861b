// `npm start [-- FLAGS]`
import { buildStale } from './build-stale.mjs';
import { describeSwallowedFlags } from './swallowed-flags.mjs';

const mistake = describeSwallowedFlags(process.env);
if (mistake) {
  console.error(`tern: ${mistake}`);
  process.exit(1);
}

// The pages take most of a build, and the help needs none of them.
const wantsHelp = process.argv.some((word) => word === '--help' || word === '-h');
await buildStale(wantsHelp ? ['server'] : undefined);

// The server runs in this process, so that a signal sent to it needs no passing on.
process.argv.splice(2, 0, 'serve');
await import('../../server/bin/tern.js');
