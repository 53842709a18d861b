import { serverProject } from '../../shared/tooling/jest/preset.mjs';
import { ROOT } from '../../shared/tooling/processes.mjs';

export default {
  ...serverProject,
  displayName: 'fuzz',
  rootDir: ROOT,
  testMatch: ['<rootDir>/e2e/fuzz/*.fuzz.ts'],
  // Each case has a time limit of its own, and the run has a deadline.
  testTimeout: 2 ** 31 - 1,
  verbose: false,
  noStackTrace: true,
};
