import { emptyFolder } from '../testing/scratch';
import { createLog } from './log';
import { createMessages } from './messages';
import { SETTING_NAMES, readSettings, variableName, type Environment } from './settings';

function logWith(env: Environment) {
  const lines: string[] = [];
  const settings = readSettings(env);

  return { lines, settings, log: createLog(settings, (line) => lines.push(line)) };
}

const SECRET = 'sesame-0123456789-0123456789-0123456789';
const NOT_SECRET = ['s3AccessKey', 'accessTokenSeconds'];

describe.each(['text', 'json'])('a %s log', (TERN_LOG_FORMAT) => {
  it.each(
    SETTING_NAMES.filter(
      (name) => /secret|token|password|key/i.test(name) && !NOT_SECRET.includes(name),
    ).map(variableName),
  )('never holds the value of %s', (variable) => {
    const { log, lines } = logWith({ TERN_LOG_FORMAT, [variable]: SECRET });

    log.error({ err: new Error(`No ${SECRET}`), deep: { list: [SECRET] } }, `Sent ${SECRET}`);
    expect(lines.join()).toContain('Sent [hidden]');
    expect(lines.join()).not.toContain('sesame');
  });

  it.each([
    'The server said: wrong password "sesame/+1"',
    'AUTH sesame%2F+1',
    'Cannot open postgres://tern:sesame@db.internal/tern',
    'Authorization: Bearer sesame0123456789abcdef',
    'Refused eyJhbGci.eyJzdWIi.sesame',
    'Unsubscribe: https://example.org/api/v1/unsubscribe/sesame-1',
    'GET /auth/callback?code=sesame&id_token_hint=sesame',
  ])('hides the secret in %j', (text) => {
    const { log, lines } = logWith({ TERN_LOG_FORMAT, TERN_SMTP_URL: 'smtp://me:sesame%2F+1@mx' });

    log.warn(text);
    expect(lines.join()).toContain('[hidden]');
    expect(lines.join()).not.toContain('sesame');
  });

  it("leaves out the row and the connection that a database's error carries", () => {
    const { log, lines } = logWith({ TERN_LOG_FORMAT });
    const extras = { detail: 'Failing row contains (sesame)', client: { password: 'sesame' } };

    log.error({ err: Object.assign(new Error('null value'), extras) }, 'It failed');
    expect(lines.join()).toContain('null value');
    expect(lines.join()).not.toContain('sesame');
  });
});

it('writes each entry as one line of JSON', () => {
  const { log, lines } = logWith({ TERN_LOG_FORMAT: 'json', TERN_SMS_TOKEN: 'a "quoted" one' });

  log.warn({ err: new Error('no luck', { cause: 'rain' }) }, 'Two\nlines, a "quoted" one');
  expect(lines).toEqual([expect.stringMatching(/^.+\n$/)]);
  expect(JSON.parse(lines[0])).toMatchObject({
    level: 'warn',
    time: expect.stringMatching(/Z$/),
    msg: 'Two\nlines, [hidden]',
    err: { message: 'no luck: rain' },
  });
});

it.each([
  [{}, '012345'],
  [{ TERN_LOG_FORMAT: 'json' }, '[hidden]'],
  [{ TERN_PUBLIC_URL: 'https://example.org' }, '[hidden]'],
  [{ TERN_HOST: '0.0.0.0' }, '[hidden]'],
  [{ TERN_TRUSTED_PROXIES: '1' }, '[hidden]'],
])("with %j, logs the outbox's code as %s", async (env, shown) => {
  const folder = await emptyFolder();
  const { log, lines, settings } = logWith({ ...folder.env, ...env });
  const sms = { to: '+12165550123', text: 'Your code is 012345.', code: '012345' };

  await createMessages(settings, log).sendSms(sms).finally(folder.remove);
  expect(lines.join()).toContain(`Your code is ${shown}.`);
});
