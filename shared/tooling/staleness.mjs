import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './processes.mjs';

const NOT_INPUT = /^(node_modules|dist(\..*)?|testing|geodata)$|\.test\./;

function filesUnder(path) {
  return readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter((entry) => !NOT_INPUT.test(entry.name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${path}/${entry.name}`) : [`${path}/${entry.name}`],
    );
}

/** A digest of these files and of everything in these folders. Times change on checkout; contents don't. */
export function digest(files, folders = []) {
  const hash = createHash('sha256');

  for (const file of [...files, ...folders.flatMap(filesUnder)].sort()) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }

  return hash.digest('hex');
}

export function isStamped(stampPath, wanted) {
  return existsSync(stampPath) && readFileSync(stampPath, 'utf8') === wanted;
}
