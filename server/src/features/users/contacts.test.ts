import { sql } from 'kysely';
import { codeUpkeep } from '.';
import { HttpProblem } from '../../infra/errors';
import { createTestApp, type TestApp } from '../../testing';
import { PASSWORD, lastLetter, openBrowser } from '../sign-in/testing/browser';
import { addCaller, problem } from './testing/calls';

let site: TestApp;
let count = 0;

beforeAll(async () => {
  site = await createTestApp({ env: { TERN_MAX_SMS_CODES_PER_DAY: '2' } });
});
afterAll(() => site.close());

const newNumber = () => `+1216555${String(++count + 100).padStart(4, '0')}`;
const newAddress = () => `deck${++count}@example.org`;
const codeFor = async (to: string) => (await lastLetter(site, to))!.code!;
const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

const age = (userId: number, interval: string) =>
  site.db
    .updateTable('verification_codes')
    .set({ sent_at: sql`sent_at - ${interval}::interval` })
    .where('user_id', '=', userId)
    .execute();

async function awaitingText() {
  const user = await addCaller(site);
  const number = newNumber();

  await user.put('/phone', { phone_number: number });
  const verify = async (code: string) => (await user.post('/phone/verification', { code })).json();

  return { user, number, verify, code: await codeFor(number) };
}

describe('a phone number', () => {
  it('is verified by its code, and again when it changes', async () => {
    const { user, number, verify, code } = await awaitingText();

    expect(await user.record()).toMatchObject({ phone_number_verified: false });
    expect(await verify(code)).toMatchObject({ phone_number: number, phone_number_verified: true });

    expect((await user.put('/phone', { phone_number: number.slice(2) })).json()).toMatchObject({
      user: { phone_number_verified: true },
      delivery: null,
    });
    expect((await user.post('/phone/code')).statusCode).toBe(409);

    expect((await user.put('/phone', { phone_number: newNumber() })).json()).toMatchObject({
      user: { phone_number_verified: false },
      delivery: 'outbox',
    });
    expect((await user.delete('/phone')).json()).toMatchObject({ phone_number: null });
  });

  it('stays, and costs no code, when the service does not take the text', async () => {
    const { user, number, verify, code } = await awaitingText();

    jest.spyOn(site.services.messages, 'sendSms').mockRejectedValueOnce(new HttpProblem(502, 'No'));
    expect((await user.put('/phone', { phone_number: newNumber() })).statusCode).toBe(502);

    expect(await verify(code)).toMatchObject({ phone_number: number });
    expect((await user.put('/phone', { phone_number: newNumber() })).statusCode).toBe(200);
  });
});

describe('a code', () => {
  it('lasts ten minutes', async () => {
    const { user, verify, code } = await awaitingText();

    await age(user.userId, '9 minutes');
    expect(await verify(otherThan(code))).toMatchObject(problem(422, 'not right'));
    await age(user.userId, '1 minute');
    expect(await verify(code)).toMatchObject(problem(422, 'expired'));
  });

  it('allows five tries, even when they come together, and a new one starts afresh', async () => {
    const { user, number, verify, code } = await awaitingText();
    const replies = await Promise.all(Array.from({ length: 6 }, () => verify(otherThan(code))));

    expect(replies.map(({ status }) => status).sort()).toEqual([422, 422, 422, 422, 422, 429]);
    expect(await verify(code)).toMatchObject(problem(429, '5 tries'));

    await user.post('/phone/code');
    expect(await verify(await codeFor(number))).toMatchObject({ phone_number_verified: true });
  });

  it('verifies only the number that it went to, for the user who asked', async () => {
    const { user, number, verify, code } = await awaitingText();
    const other = await addCaller(site);
    const setNumber = (userId: number, phone_number: string) =>
      site.db.updateTable('users').set({ phone_number }).where('user_id', '=', userId).execute();

    await setNumber(other.userId, number);
    expect((await other.post('/phone/verification', { code })).statusCode).toBe(422);

    await setNumber(user.userId, newNumber());
    expect(await verify(code)).toMatchObject({ status: 422 });
  });

  it('is sent only so many times a day, and forgotten after one', async () => {
    const { user } = await awaitingText();
    const replies = await Promise.all([user.post('/phone/code'), user.post('/phone/code')]);

    expect(replies.map((reply) => reply.json())).toContainEqual(
      expect.objectContaining(problem(429, 'limit of 2 text codes a day')),
    );

    await age(user.userId, '24 hours');
    expect((await user.post('/phone/code')).statusCode).toBe(200);

    await site.services.jobs.enqueue(site.db, codeUpkeep, {});
    await site.runJobs();
    expect((await user.get('/export')).json().verification_codes).toHaveLength(1);
  });
});

describe('an email address', () => {
  it('replaces the old one only once it is verified, and the old one is told', async () => {
    const user = await addCaller(site, { password: PASSWORD });
    const { email: old } = await user.record();
    const next = newAddress();
    const signsIn = async (login: string) =>
      (await openBrowser(site).post('sign-in', { login, password: PASSWORD })).statusCode === 204;

    await user.put('/email', { email: ` ${next.toUpperCase()} ` });
    expect(await user.record()).toMatchObject({ email: old, pending_email: next });
    expect(await signsIn(old)).toBe(true);

    const reply = await user.post('/email/verification', { code: await codeFor(next) });
    expect(reply.json()).toMatchObject({ email: next, email_verified: true, pending_email: null });
    expect([await signsIn(old), await signsIn(next)]).toEqual([false, true]);
    expect((await lastLetter(site, old))!.text).toContain(`now uses ${next}`);
  });

  it('can be dropped before that', async () => {
    const user = await addCaller(site);
    const before = await user.record();

    await user.put('/email', { email: newAddress() });
    expect((await user.delete('/email')).json()).toEqual(before);

    await user.put('/email', { email: newAddress() });
    expect((await user.put('/email', { email: before.email })).json().user).toEqual(before);
  });

  it('goes to the first of two users who verify it', async () => {
    const [first, second] = [await addCaller(site), await addCaller(site)];
    const email = newAddress();

    await second.put('/email', { email });
    const late = { code: await codeFor(email) };
    await first.put('/email', { email });
    await first.post('/email/verification', { code: await codeFor(email) });

    const taken = problem(409, 'already has an account');
    expect((await second.post('/email/verification', late)).json()).toMatchObject(taken);
    expect((await second.put('/email', { email })).json()).toMatchObject(taken);
    expect((await second.record()).email).not.toBe(email);
  });

  it.each(['deck', 'a@example.org, b@example.org', 'a@example.org\nBcc: b'])(
    'is not %j',
    async (email) => {
      const reply = await (await addCaller(site)).put('/email', { email });

      expect(reply.json()).toMatchObject(problem(422, 'not an email address'));
    },
  );
});
