// `npm run pnpm -- ARGS` runs the project's version of pnpm.
import { pnpm } from './processes.mjs';

pnpm(process.argv.slice(2));
