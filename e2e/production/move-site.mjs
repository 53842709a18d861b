import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { startTern } from '../support/servers.mjs';
import { atEnd, tern } from './programs.mjs';
import { fillSite, readSite } from './sample-site.mjs';

/** They say which storage a site is on. */
const MARKS = ['tables/site', 'files/site-id', 'manifest.json', 'checksum'];

/** Each table's sorted rows and each file's bytes, as the system's own tar finds them. */
function unpack(archive) {
  const folder = `${archive}.unpacked`;
  const contents = {};

  mkdirSync(folder);
  execFileSync('tar', ['-xzf', archive, '-C', folder]);

  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;

    const path = join(entry.parentPath, entry.name);
    const table = /^tables\/\w+/.exec(relative(folder, path))?.[0];
    const content = readFileSync(path);

    if (table) contents[table] = [...(contents[table] ?? []), ...JSON.parse(content)].sort();
    else contents[relative(folder, path)] = content;
  }

  const { sequences } = JSON.parse(contents['manifest.json']);
  const kept = Object.entries(contents).filter(([name]) => !MARKS.includes(name));
  return { ...Object.fromEntries(kept), sequences };
}

/** Backs up a serving embedded site. Resolves to the archive, and to what the site answered. */
export async function backUpEmbedded(scratch) {
  const archive = join(scratch, 'embedded.tar.gz');
  const server = await startTern(['--empty']);

  atEnd(server.stop);
  const answers = await readSite(server, await fillSite(server));

  await tern(['backup', archive, '--data', server.dataDir]);
  await server.stop();
  return { archive, answers };
}

/** Restores it to the services, and compares it with a backup taken from those. */
export async function moveToServices(scratch, archive, settings) {
  const folder = ['--data', join(scratch, 'restorer')];
  const again = join(scratch, 'moved.tar.gz');
  const { TERN_DATABASE_URL } = settings;

  await tern(['restore', archive, ...folder], settings);
  await tern(['backup', again, ...folder], settings);

  const before = unpack(archive);
  assert.ok(before['tables/packed_days'] && before['tables/recent_readings']);
  assert.deepEqual(unpack(again), before);

  await assert.rejects(
    tern(['restore', archive, '--data', join(scratch, 'other')], settings),
    /TERN_DATABASE_URL is not empty/,
  );
  await assert.rejects(
    tern(['backup', join(scratch, 'fileless.tar.gz'), ...folder], { TERN_DATABASE_URL }),
    /files are elsewhere/,
  );
}
