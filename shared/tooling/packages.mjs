import { readdirSync } from 'node:fs';
import { ROOT } from './processes.mjs';

export const REMOTES = readdirSync(ROOT).filter((name) => name.startsWith('mfe-'));

/** The packages that have a build. */
export const TARGETS = ['server', 'shell', ...REMOTES];
