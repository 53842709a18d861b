import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { emptyFolder, type Scratch } from '../../testing/scratch';
import { lockFolder } from './lock';

let scratch: Scratch;
let folder: string;

beforeEach(async () => {
  scratch = await emptyFolder();
  folder = scratch.env.TERN_DATA_DIR;
});
afterEach(() => scratch.remove());

it.each([
  ['a short path', 'data'],
  ['a path too long for a socket', 'deep/'.repeat(40)],
])('refuses a second holder until the first lets go, at %s', async (_, name) => {
  const unlock = await lockFolder(join(folder, name));

  await expect(lockFolder(join(folder, name))).rejects.toThrow('is in use');
  await unlock();
  await lockFolder(join(folder, name)).then((unlockAgain) => unlockAgain());
});

it('never lets two racing starts both win', async () => {
  const races = Array.from({ length: 20 }, async (_, race) => {
    const starts = [1, 2, 3].map(() => lockFolder(join(folder, `${race}`)));
    const outcomes = await Promise.allSettled(starts);
    const winners = outcomes.filter((outcome) => outcome.status === 'fulfilled');

    await Promise.all(winners.map(({ value: unlock }) => unlock()));
    return winners.length;
  });

  expect(Math.max(...(await Promise.all(races)))).toBe(1);
});

it('clears a dead claim, even one whose process id is now in use', async () => {
  const stale = `${process.pid}-dead`;
  await mkdir(join(folder, 'lock'));
  await writeFile(join(folder, 'lock', stale), '');

  const unlock = await lockFolder(folder);
  expect(await readdir(join(folder, 'lock'))).not.toContain(stale);
  await unlock();
});
