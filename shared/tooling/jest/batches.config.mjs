// Jest loads every library anew for each test file, which takes longer than most files' tests.
// This configuration runs the same files in a few batches, each of which loads them once.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import config from '../../../jest.config.mjs';
import { REMOTES } from '../packages.mjs';
import { ROOT } from '../processes.mjs';

const FOLDER = join(ROOT, '.jest-batches');
const BROWSER = ['shared', 'shell', ...REMOTES].map((name) => `${name}/src`);

const PLANS = {
  rules: { folders: [...BROWSER, 'shared/tooling'], ending: '.test.ts', count: 1 },
  components: { folders: BROWSER, ending: '.test.tsx', count: 2, prepare: 'fresh-page.cjs' },
  server: { folders: ['server/src'], ending: '.test.ts', count: 6 },
};

/** A file that replaces a module, or sets Jest up its own way, would do so for its whole batch. */
const runsAlone = (file) =>
  /jest\.(mock|setTimeout)\(|@jest-environment/.test(readFileSync(join(ROOT, file), 'utf8'));

const findTests = ({ folders, ending }) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => file.endsWith(ending))
    .sort();

/** `prepare` names a module whose function runs at the head of each file's block. */
function writeBatch(name, files, prepare) {
  const load = (...path) => `require(${JSON.stringify(join(...path))})`;
  const first = `const prepare = ${prepare ? load(import.meta.dirname, prepare) : '() => {}'};`;
  const blocks = files.map(
    (file) => `describe(${JSON.stringify(file)}, () => { prepare(); ${load(ROOT, file)}; });`,
  );

  writeFileSync(join(FOLDER, name), [first, ...blocks].join('\n'));
}

function inBatches(project) {
  const { displayName } = project;
  const plan = PLANS[displayName];
  const files = findTests(plan);
  const alone = files.filter(runsAlone);
  const together = files.filter((file) => !alone.includes(file));

  for (let batch = 0; batch < plan.count; batch += 1) {
    const share = together.filter((_, index) => index % plan.count === batch);

    writeBatch(`${displayName}-${batch + 1}.cjs`, share, plan.prepare);
  }

  return {
    ...project,
    rootDir: ROOT,
    testMatch: [`.jest-batches/${displayName}-*.cjs`, ...alone].map((file) => `<rootDir>/${file}`),
  };
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);

export default { ...config, rootDir: ROOT, projects: config.projects.map(inBatches) };
