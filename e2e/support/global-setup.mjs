import { ensureTemplate } from '../../shared/tooling/database-template.mjs';
import { startTern } from './servers.mjs';

/** One demo serves every worker, as its back-fill is costly. TERN_TEST_DEMO names one that runs. */
export default async function setUpJourneys() {
  process.env.TERN_TEST_TEMPLATE = await ensureTemplate();
  if (process.env.TERN_TEST_DEMO) return undefined;

  const demo = await startTern(['--demo']);

  process.env.TERN_TEST_DEMO = demo.dataDir;
  process.env.TERN_TEST_DEMO_OUTPUT = demo.output();
  return demo.stop;
}
