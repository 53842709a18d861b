import { once } from 'node:events';
import { mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { pino } from 'pino';
import { SMTPServer } from 'smtp-server';
import { createMessages } from '.';
import { readSettings, type Environment } from '../settings';
import { startLocalServer, type LocalServer } from '../testing/local-server';

const MAIL = { to: 'skipper@example.org', subject: 'Hello', paragraphs: ['One.', 'Two.'] };
const COLORS = { paper: '#F4F7F2', ink: '#12302B', primary: '#0A6656', tint: '#E1F0E9' };

let folder: string;
let logged: string[];

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tern-test-'));
  logged = [];
});
afterEach(() => rm(folder, { recursive: true }));

function open(env: Environment = {}) {
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });

  return createMessages(readSettings({ TERN_DATA_DIR: folder, ...env }), log);
}

describe('mail', () => {
  let received: { recipients: string[]; mail: Awaited<ReturnType<typeof simpleParser>> }[];
  let host: string;

  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ password }, _, done) =>
      password === 'p@ss' ? done(null, { user: 'tern' }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('gone') ? new Error('No such mailbox') : undefined),
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        received.push({ recipients: envelope.rcptTo.map(({ address }) => address), mail });
        done();
      }, done);
    },
  });
  const withSmtp = (env = {}) => open({ TERN_SMTP_URL: `smtp://tern:p%40ss@${host}`, ...env });

  beforeAll(async () => {
    const listener = smtp.listen(0, '127.0.0.1');

    await once(listener, 'listening');
    host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  });
  beforeEach(() => void (received = []));
  afterAll(() => new Promise<void>((resolve) => smtp.close(resolve)));

  it('goes by SMTP as text and branded HTML, and leaves no copy', async () => {
    const messages = withSmtp({ TERN_PUBLIC_URL: 'https://lakes.example.org' });
    const link = { label: 'Open', url: 'https://lakes.example.org/?a=1&b=2' };

    messages.setBrand({ name: 'Erie Network', colors: COLORS });
    expect(await messages.sendMail({ ...MAIL, code: '012345', link })).toBe('sent');

    const { mail, recipients } = received[0]!;
    expect(recipients).toEqual([MAIL.to]);
    expect(mail.from?.value).toEqual([
      { name: 'Erie Network', address: 'no-reply@lakes.example.org' },
    ]);
    expect(mail.text?.trim()).toBe(`One.\n\n012345\n\nTwo.\n\nOpen: ${link.url}\n\nErie Network`);
    expect(mail.html).toMatch(/#12302B.*Erie Network.*One\..*012345.*Two\..*a=1&amp;b=2/s);
    expect([logged, await readdir(folder)]).toEqual([[], []]);
  });

  it('comes from TERN_MAIL_FROM', async () => {
    await withSmtp({ TERN_MAIL_FROM: 'Harbor Desk <desk@example.org>' }).sendMail(MAIL);

    expect(received[0]!.mail.from?.value).toEqual([
      { name: 'Harbor Desk', address: 'desk@example.org' },
    ]);
  });

  it("keeps users' text out of the markup and the headers", async () => {
    const subject = 'Buoy\r\nBcc: other@example.org';
    await withSmtp().sendMail({ ...MAIL, subject, paragraphs: ['<img src=x onerror=alert(1)>'] });

    const { mail, recipients } = received[0]!;
    expect(recipients).toEqual([MAIL.to]);
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.subject).toBe('Buoy Bcc: other@example.org');
    expect(mail.html).toContain('&lt;img src=x');
  });

  it.each(['a@example.org, b@example.org', 'a@example.org\r\nBcc: b', 'A <a@example.org>', ''])(
    'refuses the recipient %j',
    (to) => expect(withSmtp().sendMail({ ...MAIL, to })).rejects.toMatchObject({ status: 422 }),
  );

  it('sends nothing in the clear when its URL requires TLS', async () => {
    const strict = withSmtp({ TERN_SMTP_URL: `smtp://tern:p%40ss@${host}?requireTLS=true` });

    await expect(strict.sendMail(MAIL)).rejects.toMatchObject({ status: 502 });
    expect([logged.join(), received]).toEqual([expect.stringContaining('STARTTLS'), []]);
  });

  it('says that it failed, and logs why without the password', async () => {
    const failure = { status: 502, detail: expect.stringContaining('email service') };
    const wrongPassword = withSmtp({ TERN_SMTP_URL: `smtp://tern:sesame@${host}` });

    await expect(wrongPassword.sendMail(MAIL)).rejects.toMatchObject(failure);
    await expect(withSmtp().sendMail({ ...MAIL, to: 'gone@example.org' })).rejects.toMatchObject(
      failure,
    );
    expect(logged.join()).toMatch(/Wrong password.*No such mailbox/);
    expect(logged.join()).not.toContain('sesame');
  });
});

describe('SMS', () => {
  const SMS = { to: '+12165550123', text: 'Waves & wind = 3 ft' };
  let requests: { path?: string; authorization?: string; form: object }[];
  let twilio: LocalServer;

  const withTwilio = (env = {}) =>
    open({
      TERN_SMS_URL: twilio.url,
      TERN_SMS_ACCOUNT: 'AC1',
      TERN_SMS_TOKEN: 'sesame',
      TERN_SMS_FROM: '+12165550100',
      ...env,
    });

  beforeAll(async () => {
    twilio = await startLocalServer(async (request, response) => {
      const form = Object.fromEntries(new URLSearchParams(await text(request)));

      requests.push({ path: request.url, authorization: request.headers.authorization, form });
      if (form.Body === 'drop') response.destroy();
      else if (form.To === SMS.to) response.writeHead(201).end('{"status":"queued"}');
      else response.writeHead(400).end('{"code":21614,"message":"Not a mobile number"}');
    });
  });
  beforeEach(() => void (requests = []));
  afterAll(() => twilio.close());

  it("makes Twilio's call", async () => {
    expect(await withTwilio().sendSms(SMS)).toBe('sent');
    expect(requests).toEqual([
      {
        path: '/2010-04-01/Accounts/AC1/Messages.json',
        authorization: `Basic ${btoa('AC1:sesame')}`,
        form: { To: SMS.to, From: '+12165550100', Body: SMS.text },
      },
    ]);
  });

  it('can send from a messaging service', async () => {
    const sid = `MG${'a'.repeat(32)}`;

    await withTwilio({ TERN_SMS_FROM: sid }).sendSms(SMS);
    expect(requests[0]!.form).toEqual({ To: SMS.to, MessagingServiceSid: sid, Body: SMS.text });
  });

  it.each([
    [{ to: '+12165550199' }, 'status 400: Not a mobile number'],
    [{ text: 'drop' }, 'other side closed'],
  ])('says that %j failed, and logs why', async (change, cause) => {
    await expect(withTwilio().sendSms({ ...SMS, ...change })).rejects.toMatchObject({
      status: 502,
    });
    expect(logged.join()).toContain(cause);
  });

  it('refuses to start half set', () => {
    expect(() => withTwilio({ TERN_SMS_TOKEN: '' })).toThrow('TERN_SMS_TOKEN');
  });
});

describe('with no service', () => {
  it('keeps messages in private files and the log, newest first', async () => {
    const messages = open();

    expect(await messages.outbox.list(10)).toEqual([]);
    expect(await messages.sendMail({ ...MAIL, code: '012345' })).toBe('outbox');
    expect(await messages.sendSms({ to: '+12165550123', text: 'Gale' })).toBe('outbox');

    const listed = await messages.outbox.list(10);
    expect(listed).toMatchObject([
      { kind: 'sms', to: '+12165550123', text: 'Gale', code: null },
      { kind: 'mail', to: MAIL.to, subject: 'Hello', code: '012345' },
    ]);
    expect((await stat(join(folder, `outbox/${listed[0]!.id}.json`))).mode & 0o777).toBe(0o600);
    expect(logged[0]).toMatch(/skipper@example.org.*012345/);
  });

  it('passes over a damaged file', async () => {
    const messages = open();

    await messages.sendMail(MAIL);
    await writeFile(join(folder, 'outbox/20990101T000000000Z-00.json'), '{');
    expect(await messages.outbox.list(10)).toHaveLength(1);
  });
});
