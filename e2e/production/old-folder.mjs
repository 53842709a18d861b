// One release builds a data folder, and a later one proves that it opens it. See docs/backup.md.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { startTern } from '../support/servers.mjs';
import { atEnd, withScratch } from './programs.mjs';
import { fillSite, readSite } from './sample-site.mjs';

const ANSWERS = 'answers.json';

async function serve(folder) {
  const server = await startTern(['--empty'], { TERN_DATA_DIR: folder });

  atEnd(server.stop);
  return server;
}

async function build(folder) {
  if (existsSync(folder)) throw new Error(`${folder} exists.`);

  const server = await serve(folder);
  const answers = await readSite(server, await fillSite(server));

  writeFileSync(join(folder, ANSWERS), JSON.stringify(answers, null, 2));
  console.log(`Built ${folder}.`);
}

/** On a copy, as opening a folder migrates it. Replies may have gained fields. */
async function check(folder, scratch) {
  const answers = JSON.parse(readFileSync(join(folder, ANSWERS), 'utf8'));

  cpSync(folder, scratch, { recursive: true });
  expect(await readSite(await serve(scratch), Object.keys(answers))).toMatchObject(answers);
  console.log(`This version opens ${folder}, and gives the same answers.`);
}

const [action, folder] = process.argv.slice(2);
const work = { build, check }[action];
if (!work || !folder) throw new Error('Usage: old-folder.mjs build|check FOLDER');

await withScratch((scratch) => work(resolve(folder), scratch));
