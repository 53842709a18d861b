import { componentsProject, rulesProject, serverProject } from './shared/tooling/jest/preset.mjs';

export default {
  projects: [rulesProject, componentsProject, serverProject],
  testTimeout: 60_000,
};
