import { createScratch, type Scratch } from '../testing';
import { killLeftovers, runTern, serveEmpty } from '../testing/command';

let scratch: Scratch;

beforeAll(async () => (scratch = await createScratch()));
afterAll(async () => {
  await killLeftovers();
  await scratch.remove();
});

function user(line: string, input?: string) {
  const { stdin, ended } = runTern(['user', ...line.split(' ')], scratch.env);

  stdin.end(input);
  return ended;
}

it('creates, promotes and lists accounts, whether or not a server runs', async () => {
  const server = await serveEmpty(scratch.env);
  const create = 'create --email keeper@example.org';

  expect(await user(`${create} --password weak`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^tern: password: Password must be at least 8.+\n$/),
  });
  expect((await user(create)).stderr).toContain('Give the password on standard input');
  expect((await user(create, 'Lake-effect\n')).stdout).toMatch(/^Created\. .+ is a user\./);
  expect((await user('promote --email keeper@example.org')).stdout).toContain('is a site admin');

  const token = (await user('token --email keeper@example.org')).stdout.trim();
  const headers = { authorization: `Bearer ${token}` };
  const reply = await fetch(`${server.url}/api/v1/user`, { headers });
  expect(await reply.json()).toMatchObject({ email: 'keeper@example.org', role: 'admin' });

  await server.stop('SIGTERM');
  expect((await user('list')).stdout).toMatch(/^\d+ +admin .+keeper@example\.org$/m);
});
