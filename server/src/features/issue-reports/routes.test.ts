import { mailHtml } from '../../infra/messages/compose';
import { createTestApp, type TestApp } from '../../testing';

let site: TestApp;
let sendMail: jest.SpyInstance;
let senders = 0;

beforeAll(async () => {
  site = await createTestApp({
    env: {
      TERN_RATE_LIMIT: '1000',
      TERN_MAX_REPORTS_PER_SENDER: '2',
      TERN_MAX_REPORTS_PER_PLATFORM: '3',
      TERN_PUBLIC_URL: 'https://lakes.example.org',
    },
  });
});
afterAll(() => site.close());

beforeEach(() => void (sendMail = jest.spyOn(site.services.messages, 'sendMail')));
afterEach(() => sendMail.mockRestore());

const report = ({ obs_dataset_id }, payload = {}, remoteAddress = `192.0.2.${++senders}`) =>
  site.app.inject({
    method: 'POST',
    url: `/api/v1/obs-datasets/${obs_dataset_id}/issue-reports`,
    payload: { message: 'Adrift', ...payload },
    remoteAddress,
  });
const recipients = () => sendMail.mock.calls.map(([mail]) => mail.to);

async function addAddress(options) {
  const { viewer } = await site.addUser(options);
  const user = site.db.selectFrom('users').select('email').where('user_id', '=', viewer.userId);

  return (await user.executeTakeFirstOrThrow()).email;
}

async function addOwnedPlatform(fields = {}) {
  const platform = await site.addPlatform(fields);

  return {
    ...platform,
    owner: await addAddress({ organizationId: platform.organization_id, role: 'admin' }),
  };
}

it('falls back to the site admins, and says so when there are none', async () => {
  const orphan = await site.addPlatform();
  expect((await report(orphan)).json()).toMatchObject({
    status: 409,
    detail: expect.stringContaining('not sent'),
  });

  const admin = await addAddress({ siteAdmin: true });
  expect((await report(orphan)).json()).toEqual({ sent_to: 'site_admins' });
  expect(recipients()).toEqual([admin]);

  const owned = await addOwnedPlatform();
  sendMail.mockRejectedValueOnce(new Error('Mailbox full'));
  expect((await report(owned)).json()).toEqual({ sent_to: 'site_admins' });

  sendMail.mockRejectedValue(new Error(`No route to ${owned.owner}`));
  const failure = await report(owned);
  expect([failure.statusCode, failure.body]).toEqual([502, expect.not.stringContaining('@')]);
});

it("mails each of the group's present admins alone, and reveals no address", async () => {
  const platform = await addOwnedPlatform();
  const organizationId = platform.organization_id;
  const second = await addAddress({ organizationId, role: 'admin' });

  await addAddress({ organizationId, role: 'contributor' });
  await addAddress({ organizationId, role: 'admin', pending: true });
  await addAddress({ organizationId, role: 'admin', archived: true });
  const unverified = await addAddress({ organizationId, role: 'admin' });
  await site.db
    .updateTable('users')
    .set({ email_verified: false })
    .where('email', '=', unverified)
    .execute();

  expect((await report(platform)).json()).toEqual({ sent_to: 'owners' });
  expect(recipients().sort()).toEqual([platform.owner, second].sort());
});

it("keeps the visitor's words as quoted text", async () => {
  const platform = await addOwnedPlatform({ platform_name: '<img src=x>' });

  await report(platform, {
    topic: 'damage',
    message: '<b>Sunk</b>\r\n\r\nBcc: x@example.org\u0000',
    reply_to: 'boater@example.org',
  });
  const [[mail]] = sendMail.mock.calls;
  const [kept] = await site.services.messages.outbox.list(1);

  expect(mail.replyTo).toBe('boater@example.org');
  expect(kept.subject).toContain('damaged or adrift');
  expect(kept.text).toContain('> <b>Sunk</b>\n\n> Bcc: x@example.org\n');
  expect(kept.text).toContain(`https://lakes.example.org/data-console/${platform.obs_dataset_id}`);
  expect(mailHtml(mail, { name: 'Tern', colors: {} })).not.toMatch(/<b>|<img/);
});

it('limits each sender and each platform', async () => {
  const platform = await addOwnedPlatform();
  const statuses = [];

  for (const last of [1, 1, 1, 2, 3]) {
    statuses.push((await report(platform, {}, `198.51.100.${last}`)).statusCode);
  }
  expect(statuses).toEqual([200, 200, 429, 200, 429]);
  expect(sendMail).toHaveBeenCalledTimes(3);
});

it.each([
  [{ message: ' \n' }, 'message: must not be empty'],
  [{ message: 'x'.repeat(4001) }, 'at most 4000'],
  [{ reply_to: 'a@example.org\nBcc: b@example.org' }, 'reply_to: must be one email address'],
  [{ topic: 'spam' }, 'topic'],
])('names the cause of refusal %#', async (payload, cause) => {
  expect((await report({ obs_dataset_id: 1 }, payload)).json().detail).toContain(cause);
  expect(sendMail).not.toHaveBeenCalled();
});

it("keeps an unverified group's platform to itself", async () => {
  const platform = await addOwnedPlatform({
    organization_id: await site.addGroup({ verified: false }),
  });

  expect((await report(platform)).statusCode).toBe(404);
});
