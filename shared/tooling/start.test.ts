import { spawnSync } from 'node:child_process';

test.each([
  [['--empty'], '--empty'],
  [['--port', '9000'], '--port'],
  [['--brand=erie-network', '--empty'], '--empty and --brand'],
])('npm start %j says that npm kept the flags, and starts nothing', (flags, named) => {
  const { status, stderr } = spawnSync('npm', ['start', ...flags, '--', '--help'], {
    encoding: 'utf8',
  });

  expect(status).toBe(1);
  expect(stderr).toContain(`tern: npm kept ${named} for itself.`);
});
