import { HttpProblem } from '../../infra/errors';
import { createTestApp, type Caller, type TestApp } from '../../testing';
import { invitationUpkeep } from '.';

let t: TestApp;

beforeAll(async () => {
  t = await createTestApp({
    env: { TERN_MAX_INVITATIONS_PER_SENDER: '5', TERN_MAX_JOIN_REQUESTS_PER_SENDER: '4' },
  });
});
afterAll(() => t.close());

const call = (method, path: string, { headers }: Caller, payload?: object) =>
  t.app.inject({ method, url: `/api/v1/${path}`, headers, payload });
const read = async (path: string, caller: Caller) => (await call('GET', path, caller)).json();
const editUser = ({ viewer }: Caller, change: object) =>
  t.db.updateTable('users').set(change).where('user_id', '=', viewer.userId).execute();

async function addPerson(is = {}) {
  const caller = await t.addUser(is);
  const [own] = await read('user-organizations', caller);
  const id = own?.user_organization_id;

  return { ...caller, id, path: `user-organizations/${id}`, ...(await read('user', caller)) };
}

async function addGroup() {
  const organizationId = await t.addGroup();
  const path = `organizations/${organizationId}`;
  const add = (is = {}) => addPerson({ organizationId, ...is });
  const admin = await add({ role: 'admin' });
  const rows = () => read(`${path}/members`, t.operator);

  return {
    path,
    add,
    admin,
    rows,
    rowOf: async ({ user_id }) => (await rows()).find((row) => row.user_id === user_id),
    admins: async () =>
      (await rows()).filter((row) => row.organization_role === 'admin' && !row.deleted_at),
    ask: (caller) => call('POST', `${path}/join-requests`, caller),
    leave: (caller, successor?) =>
      call('POST', `${path}/leave`, caller, { successor_id: successor?.id }),
    invite: (email: string, organization_role = 'contributor') =>
      call('POST', `${path}/invitations`, admin, { email, organization_role }),
  };
}

async function mailTo(address: string) {
  await t.runJobs();
  return (await t.services.messages.outbox.list(1000)).filter(({ to }) => to === address);
}

test('a request reaches the admins, and its answer reaches the open pages and the mail of who asked', async () => {
  const group = await addGroup();
  const asker = await addPerson();
  const heard = { notifications: [], roles: [] };
  const stops = Object.keys(heard).map((topic) =>
    t.services.notify.subscribe(topic, ({ userIds }) => heard[topic].push(userIds.toSorted())),
  );

  const request = (await group.ask(asker)).json();
  const path = `user-organizations/${request.user_organization_id}`;
  expect(request).toMatchObject({ organization_role: null, pending_organization_role: 'member' });
  expect(await read('join-requests', group.admin)).toHaveLength(1);
  expect((await call('POST', `${path}/accept`, group.admin)).json()).toMatchObject({
    organization_role: 'member',
    pending_organization_role: null,
  });
  stops.forEach((stop) => stop());

  const both = [group.admin.user_id, asker.user_id].toSorted();
  expect(heard).toEqual({ notifications: [both, both], roles: [[asker.user_id]] });
  expect(await mailTo(group.admin.email)).toMatchObject([
    { text: expect.stringContaining('/settings#members') },
  ]);
  expect(await mailTo(asker.email)).toMatchObject([{ subject: 'You have joined Harbor Lab' }]);
  expect((await call('POST', `${path}/decline`, group.admin)).statusCode).toBe(409);
  expect((await group.ask(asker)).statusCode).toBe(409);
});

test("one person's requests to join are limited across groups", async () => {
  const asker = await t.addUser();
  const ask = async () => (await addGroup()).ask(asker);

  for (let count = 0; count < 4; count++) await ask();

  expect((await ask()).json()).toMatchObject({
    status: 429,
    detail: expect.stringContaining('limit is 4 an hour'),
  });
  expect(await read('user-organizations', asker)).toHaveLength(4);
});

test('a former admin who asks again gains nothing, and is archived again when declined', async () => {
  const group = await addGroup();
  const former = await group.add({ role: 'admin', archived: true });
  const archived = await group.rowOf(former);

  await group.ask(former);
  await group.ask(former);
  expect((await call('GET', `${group.path}/members`, former)).statusCode).toBe(403);
  expect((await call('POST', `${former.path}/recover`, group.admin)).statusCode).toBe(409);

  await call('POST', `${former.path}/decline`, group.admin);
  expect(await group.rowOf(former)).toEqual(archived);

  await group.ask(former);
  await call('DELETE', `${group.path}/join-requests`, former);
  expect((await group.ask(former)).json().detail).toMatch(/limit is 3 an hour/);
  expect(await group.rowOf(former)).toEqual(archived);
});

test('site admins answer for a group that has no admin, and for no other', async () => {
  const siteAdmin = await addPerson({ siteAdmin: true });
  const organization_id = await t.addGroup();

  await (await addGroup()).ask(await addPerson());
  await call('POST', `organizations/${organization_id}/join-requests`, await addPerson());

  expect(await read('join-requests', siteAdmin)).toMatchObject([{ organization_id }]);
  expect(await mailTo(siteAdmin.email)).toHaveLength(1);
});

test('members see only active members, and no address, even one that serves as a name', async () => {
  const group = await addGroup();
  const contributor = await group.add({ role: 'contributor' });

  await group.add({ pending: true });
  await group.add({ archived: true });
  await editUser(group.admin, {
    preferred_username: group.admin.email,
    given_name: group.admin.email,
  });

  const seen = await read(`${group.path}/members`, contributor);
  expect(seen).toHaveLength(2);
  expect(JSON.stringify(seen)).not.toContain('@');
  expect(
    (await read(`${group.path}/members`, group.admin)).map(({ user }) => user.user_metadata.email),
  ).toEqual(Array(4).fill(expect.stringContaining('@')));
});

describe('a group always keeps one admin', () => {
  test('so its last one needs a successor: another active member, whom only an admin may name', async () => {
    const { admin, ...group } = await addGroup();
    const [heir, member] = [await group.add(), await group.add()];
    const unfit = [
      admin,
      await group.add({ pending: true }),
      await group.add({ archived: true }),
      (await addGroup()).admin,
    ];
    const before = await group.rows();

    for (const successor of [undefined, ...unfit]) {
      const demotion = { organization_role: 'member', successor_id: successor?.id };

      expect((await group.leave(admin, successor)).statusCode).toBe(409);
      expect((await call('PUT', admin.path, admin, demotion)).statusCode).toBe(409);
    }
    expect((await call('DELETE', admin.path, t.operator)).statusCode).toBe(409);
    expect((await group.leave(member, heir)).statusCode).toBe(403);
    expect(await group.rows()).toEqual(before);

    expect((await group.leave(admin, heir)).statusCode).toBe(204);
    expect(await group.admins()).toMatchObject([{ user_id: heir.user_id }]);
    expect(await mailTo(heir.email)).toMatchObject([
      { subject: expect.stringContaining('administrator') },
    ]);
  });

  const MOVES = {
    leaves: (group, own) => group.leave(own),
    'leaves it to the other': (group, own, other) => group.leave(own, other),
    'demotes the other': (_, own, other) =>
      call('PUT', other.path, own, { organization_role: 'member' }),
    'archives the other': (_, own, other) => call('DELETE', other.path, own),
    'deletes their account': (_, own) => call('DELETE', 'user', own),
  };

  test.each([
    ...Object.keys(MOVES).map((move) => [move, move, 'admin']),
    ['leaves', 'deletes their account', 'admin'],
    ['leaves it to the other', 'deletes their account', 'member'],
    ['leaves it to the other', 'leaves', 'member'],
  ])('when one %s while the other %s (%s)', async (first, second, role) => {
    const group = await addGroup();
    const [one, other] = [group.admin, await group.add({ role })];
    const replies = await Promise.all([
      MOVES[first](group, one, other),
      MOVES[second](group, other, one),
    ]);

    expect(await group.admins()).toHaveLength(1);
    expect(replies.filter(({ statusCode }) => statusCode >= 500)).toEqual([]);
  });
});

describe('an invitation', () => {
  const answer = (invitation, caller) =>
    call('POST', `invitations/${invitation.invitation_id}/accept`, caller);

  test('waits for whoever verifies its address, and works once', async () => {
    const group = await addGroup();
    const invitation = (await group.invite(' Deck@Example.org ')).json();
    const claimant = await addPerson();

    expect(await mailTo('deck@example.org')).toMatchObject([
      { text: expect.stringMatching(/as a contributor[^]*\/profile\/groups/) },
    ]);
    await editUser(claimant, { email: 'deck@example.org', email_verified: false });
    expect(await read('user/invitations', claimant)).toEqual([]);
    expect((await answer(invitation, claimant)).statusCode).toBe(404);

    await editUser(claimant, { email_verified: true });
    expect((await answer(invitation, claimant)).json().organization_role).toBe('contributor');
    expect((await answer(invitation, claimant)).statusCode).toBe(404);
    expect((await group.invite('deck@example.org')).json().detail).toMatch(/already a member/);
  });

  test('expires, is renewed by sending it again, and is forgotten a month later', async () => {
    const group = await addGroup();
    const guest = await addPerson();
    const invitation = (await group.invite(guest.email)).json();
    const expire = async (daysAgo: number) => {
      const expires_at = new Date(Date.now() - daysAgo * 86_400_000);

      await t.db
        .updateTable('invitations')
        .set({ expires_at })
        .where('email', '=', guest.email)
        .execute();
      await t.services.jobs.enqueue(t.db, invitationUpkeep, {});
      await t.runJobs();
    };

    await expire(1);
    expect(await read('user/invitations', guest)).toEqual([]);
    expect((await answer(invitation, guest)).statusCode).toBe(410);

    await group.invite(guest.email, 'member');
    expect(await read('user/invitations', guest)).toMatchObject([
      { invitation_id: invitation.invitation_id, organization_role: 'member' },
    ]);

    await expire(31);
    expect(await read(`${group.path}/invitations`, group.admin)).toEqual([]);
  });

  test('does not outlast joining by request, or the account', async () => {
    const group = await addGroup();
    const [joiner, leaver] = [await group.add({ pending: true }), await addPerson()];

    await group.invite(joiner.email, 'admin');
    await group.invite(leaver.email);
    await call('POST', `${joiner.path}/accept`, group.admin);
    await call('DELETE', 'user', leaver);

    expect(await read(`${group.path}/invitations`, group.admin)).toEqual([]);
  });

  test('is limited for each address and each sender, and is not kept if its mail fails', async () => {
    const group = await addGroup();
    const statuses = [];

    jest.spyOn(t.services.messages, 'sendMail').mockRejectedValueOnce(new HttpProblem(502, 'Down'));
    for (const name of ['lost', 'a', 'a', 'a', 'a', 'b', 'c', 'd,e']) {
      statuses.push((await group.invite(`${name}@example.org`)).statusCode);
    }

    expect(statuses).toEqual([502, 200, 200, 200, 429, 200, 429, 422]);
    expect(await read(`${group.path}/invitations`, group.admin)).toMatchObject([
      { email: 'b@example.org' },
      { email: 'a@example.org' },
    ]);
  });
});
