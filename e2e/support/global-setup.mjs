import { ensureTemplate } from '../../shared/tooling/database-template.mjs';

export default async function setUpJourneys() {
  process.env.TERN_TEST_TEMPLATE = await ensureTemplate();
}
