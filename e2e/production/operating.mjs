import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { tern, until } from './programs.mjs';
import { ACCOUNT, addBuoy } from './sample-site.mjs';

export async function scrape({ url, token }) {
  return (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } })).text();
}

/** The cluster has no mail service, and its stand-in for NDBC has no files. */
export async function checkDoctor({ b }) {
  const { code, stdout, stderr } = await tern(['doctor', '--data', b.dataDir]).catch((end) => end);

  assert.equal(code, 1);
  assert.match(stderr, /tern: Found problems: Feed ndbc, Mail\.\n$/);
  assert.match(stdout, /^ok +Public URL .+ reaches this site/m);
  assert.match(stdout, /^ok +Files +The bucket/m);
  assert.match(stdout, /^ok +Backup +The last one is under an hour old/m);
  assert.match(stdout, /To do: Set TERN_SMTP_URL/);
}

/** A push whose body is only half sent when the signal comes. */
export async function checkStop(replica) {
  const { obs_dataset_id: id } = await addBuoy(replica, 'last');
  const timestamp = Math.floor(Date.now() / 1000);
  const push = request(`${replica.url}/api/v1/obs-datasets/${id}/obs`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${replica.token}`,
      'content-type': 'application/json',
      expect: '100-continue',
    },
  });
  const readiness = () => fetch(`${replica.url}/readyz`).then(({ status }) => status, String);

  await once(push, 'continue');
  push.write('{"observations": ');
  const stopping = replica.stop();

  await until('it says that it is stopping', async () => (await readiness()) === 503, 10_000);
  await until('it takes no new connection', async () => /failed/.test(await readiness()));
  push.end(`${JSON.stringify([{ timestamp, standard_name: 'wind_speed', value: 5 }])}}`);

  assert.equal((await once(push, 'response'))[0].resume().statusCode, 200);
  await stopping;
  assert.deepEqual(await replica.exited, [0, null]);
}

/** At the debug level, after sign-ins, a password reset and outages. */
export function checkLog(replicas, secrets) {
  const lines = replicas.flatMap((replica) => replica.output().trim().split('\n'));
  const entries = lines
    .filter((line) => !line.startsWith('Tern is ready at '))
    .map((line) => JSON.parse(line));

  assert.ok(entries.some(({ msg }) => /No mail service is set/.test(msg)));
  assert.ok(entries.some(({ msg }) => /^Outbox: .+\[hidden\]/.test(msg)));
  assert.ok(entries.some(({ req }) => req?.path === '/auth/oauth2/authorize'));

  for (const secret of [...secrets, replicas[0].token, ACCOUNT.password, 'code_challenge', 'eyJ']) {
    assert.equal(
      lines.find((line) => line.includes(secret)),
      undefined,
    );
  }
}
