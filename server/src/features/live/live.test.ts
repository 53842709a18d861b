import type { LiveEvent } from '@tern/shared/contract';
import { createTestApp, eventually, type TestApp } from '../../testing';
import { Audience } from './audience';

describe('GET v1/live', () => {
  let t: TestApp;
  let url: string;

  beforeEach(async () => {
    t = await createTestApp({ env: { TERN_MAX_LIVE_CONNECTIONS: '3' } });
    url = `${await t.app.listen({ host: '127.0.0.1', port: 0 })}/api/v1/live`;
  });
  afterEach(() => t.close());

  async function listen({ headers }) {
    const reply = await fetch(url, { headers: { ...headers, 'accept-encoding': 'br, gzip' } });
    let text = '';
    void reply
      .body!.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (chunk) => void (text += chunk) }));
    const events = (): LiveEvent[] =>
      [...text.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data!));

    return { reply, events };
  }

  it('names public datasets in one message, and no others, even to the operator', async () => {
    const { reply, events } = await listen(t.operator);
    const [first, second, hidden] = [
      await t.addPlatform(),
      await t.addPlatform(),
      await t.addPlatform(),
    ];
    const unverified = await t.addPlatform({
      organization_id: await t.addGroup({ verified: false }),
    });
    await t.db.transaction().execute(async (trx) => {
      for (const platform of [first, second, first, unverified, hidden]) {
        const notice = { obsDatasetId: platform.obs_dataset_id, isPublic: platform !== hidden };
        await t.services.notify.publish(trx, 'readings', notice);
      }
    });

    await eventually(() =>
      expect(events().filter(({ type }) => type === 'readings')).toEqual([
        { type: 'readings', obs_dataset_ids: [first.obs_dataset_id, second.obs_dataset_id] },
      ]),
    );
    expect(events()).toContainEqual({ type: 'platforms' });
    expect(reply.headers.get('content-type')).toContain('text/event-stream');
    expect(reply.headers.has('content-encoding')).toBe(false);
  });

  it('tells only the user whose notifications changed, and everyone of announcements', async () => {
    const user = await t.addUser();
    const own = await listen(user);
    const others = [await listen(await t.addUser()), await listen(t.visitor)];

    await t.services.notify.publish(t.db, 'notifications', { userIds: [user.viewer.userId!] });
    await eventually(() => expect(own.events()).toEqual([{ type: 'notifications' }]));

    await t.services.notify.publish(t.db, 'announcements', null);
    for (const { events } of others) {
      await eventually(() => expect(events()).toEqual([{ type: 'announcements' }]));
    }
  });

  it('refuses a stream over the limit, until another leaves', async () => {
    const [first] = await Promise.all([fetch(url), listen(t.visitor), listen(t.visitor)]);
    const refused = await fetch(url);

    expect(await refused.json()).toMatchObject({
      status: 429,
      detail: expect.stringContaining('limit of 3'),
    });

    await first.body!.cancel();
    await eventually(async () => {
      const reply = await fetch(url);

      await reply.body!.cancel();
      expect(reply.status).toBe(200);
    });
  });
});

describe('an audience', () => {
  beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick'] }));
  afterEach(() => jest.useRealTimers());

  it('hears a heartbeat within half a minute', () => {
    const stream = new Audience().join();

    jest.advanceTimersByTime(29_000);
    expect(String(stream.read()) + String(stream.read() ?? '')).toMatch(/^retry: \d+\n\n:\n\n$/);
  });

  it('drops a client that has stopped reading', () => {
    const audience = new Audience();
    const stream = audience.join();

    for (let count = 0; count < 20_000; count++) audience.send({ type: 'platforms' });
    expect(stream.destroyed).toBe(true);
  });
});
