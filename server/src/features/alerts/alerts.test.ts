import { sql } from 'kysely';
import { openServices } from '../../infra/services';
import { createTestApp, eventually, POSTGRES_URL, type TestApp } from '../../testing';
import { emptyFolder } from '../../testing/scratch';
import { ingestSeries, undoImport } from '../ingest';
import { addBuoy } from '../ingest/testing/buoy';
import { setParameterHidden } from '../parameters';
import { addPlatformEvent, saveSampleDetails } from '../platforms';
import { releaseClaims, sendNext } from './delivery/queue';
import { watchSensors } from './evaluation/watch-sensors';
import { removeOldEvents } from './events/retention';
import { watchPlatforms } from './health/watch-platforms';
import {
  addBoater,
  evaluateAll,
  inMinutes,
  minutesAgo,
  reading,
  settle,
  startMailbox,
  WAVES,
} from './testing/harbor';

const SITE = 'https://lakes.example.org';
const ABOVE = 'above_max_threshold';
const DAY_MINUTES = 1440;

let t: TestApp;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;

beforeAll(async () => {
  mailbox = await startMailbox();
  t = await createTestApp({
    env: {
      TERN_SMTP_URL: mailbox.url,
      TERN_PUBLIC_URL: SITE,
      TERN_MAX_ALERTS: '3',
      TERN_MAX_ALERT_SMS_PER_DAY: '2',
      TERN_LOG_LEVEL: 'silent',
    },
  });
});
afterEach(async () => {
  mailbox.isDown = false;
  mailbox.received.length = 0;
  await sql`delete from users; delete from alert_checks`.execute(t.db);
});
afterAll(() => t.close().then(mailbox.stop));

const subjects = () => mailbox.received.map(({ mail }) => mail.subject);

/** A user with an alert on a buoy that was calm 100 minutes ago. */
async function watchBuoy({ limit = 2, name = WAVES, calm = 0.5, platform = {}, alert = {} } = {}) {
  const buoy = await addBuoy(t, platform);
  const user = await addBoater(t);
  const start = minutesAgo(0);
  const at = (ago: number, value: unknown) => reading(start - ago * 60, value, name);

  await buoy.push([at(100, calm)]);
  const made = await user.addAlert(
    buoy,
    { max_threshold: limit },
    { parameter_standard_name: name, ...alert },
  );

  /** Sends each by itself, as minutes ago and a value. */
  async function report(...readings: [number, unknown][]) {
    for (const [ago, value] of readings) {
      await buoy.push([at(ago, value)]);
      await evaluateAll(t.services);
    }
  }
  return { buoy, user, alert: made, at, report };
}

describe('the calls', () => {
  test('an alert keeps its limit exactly, is renamed, and leaves its history when removed', async () => {
    const { user, alert, report } = await watchBuoy({ limit: 3 * 0.3048 });
    const path = `obs-alerts/${alert.obs_alert_id}`;

    expect(alert).toMatchObject({
      name: `${alert.parameter_name} Threshold`,
      state: 'watching',
      acknowledged: true,
      obs_threshold_alert_configuration: { min_threshold: null, max_threshold: 3 * 0.3048 },
    });
    await report([0, 1]);
    await user.call('PUT', path, { name: 'Too rough' });
    expect(await user.alerts()).toMatchObject([
      { name: 'Too rough', state: 'above', acknowledged: false },
    ]);

    expect((await user.call('DELETE', path)).statusCode).toBe(204);
    await settle(t.services);
    expect([await user.alerts(), subjects()]).toEqual([[], []]);
    expect(await user.events()).toMatchObject([
      { obs_alert_id: null, alert_name: 'Too rough', acknowledged: true, value: 1 },
    ]);
  });

  test('a bad alert is refused with its cause', async () => {
    const { buoy, user } = await watchBuoy();
    const water = { parameter_standard_name: 'sea_water_temperature' };
    const max = { max_threshold: 300 };
    const detail = async (limits: object, rest = {}) =>
      (await user.tryAlert(buoy, limits, rest)).json().detail;

    await buoy.push(
      [1, 10].map((depth) => reading(minutesAgo(0), 290, 'sea_water_temperature', { depth })),
    );
    expect(await detail({})).toMatch('At least one threshold value is required');
    expect(await detail({ min_threshold: 1, max_threshold: 0 })).toMatch('cannot be less than min');
    expect(await detail(max, { time_zone: 'Lake/Erie' })).toMatch('time_zone: must be a time zone');
    expect(await detail(max, { parameter_standard_name: 'wind_speed' })).toMatch('not measure');
    expect(await detail(max, water)).toBe('parameter_depth: must be one of 1, 10');

    await user.addAlert(buoy, { min_threshold: 0 });
    expect(await user.addAlert(buoy, max, { ...water, parameter_depth: 10 })).toMatchObject({
      parameter_depth: 10,
    });
    expect(await detail(max)).toBe('You can keep at most 3 alerts. Remove one first.');
  });

  test('events are paged, acknowledged only by their owner, and removed when old', async () => {
    const { buoy, user, report } = await watchBuoy();
    const stranger = await addBoater(t);
    const heard: number[] = [];
    const stop = t.services.notify.subscribe('notifications', (news) =>
      heard.push(...news.userIds),
    );
    const acknowledge = (who: typeof user, body: object) =>
      who.call('PATCH', 'obs-alert-event-acknowledgements', body);

    for (const max_threshold of [1, 1.5]) await user.addAlert(buoy, { max_threshold });
    await report([0, 2.2]);
    const ids = (await user.events()).map((event) => event.obs_alert_event_id);
    const page = (await user.call('GET', `obs-alert-events?limit=1&before=${ids[0]}`)).json();
    expect(page).toMatchObject({ total: 3, events: [{ obs_alert_event_id: ids[1] }] });

    await acknowledge(stranger, { obs_alert_event_ids: ids });
    await acknowledge(user, { obs_alert_event_ids: [ids[0]] });
    expect((await acknowledge(user, {})).statusCode).toBe(422);
    expect(await user.events('alertStatus=active')).toHaveLength(2);
    await acknowledge(user, { all: true });
    expect(await user.events('alertStatus=active')).toEqual([]);
    expect(heard).toEqual([user.userId, user.userId, user.userId]);
    stop();

    await removeOldEvents(t.services, inMinutes(364 * DAY_MINUTES));
    expect(await user.events()).toHaveLength(3);
    await removeOldEvents(t.services, inMinutes(366 * DAY_MINUTES));
    expect(await user.events()).toEqual([]);
  });
});

describe('readings', () => {
  test('1.98, 2.01, 1.99, 2.02 give one notice, and 30 minutes inside the all clear', async () => {
    const { user, report } = await watchBuoy();

    await report([90, 1.98], [80, 2.01], [70, 1.99], [60, 2.02], [50, 1.5], [30, 1.4]);
    expect(await user.kinds()).toEqual([ABOVE]);
    await report([20, 1.3], [10, 2.1]);
    expect(await user.kinds()).toEqual([ABOVE, 'all_clear', ABOVE]);
  });

  test('a back-fill, a repeat, a failed wave and a test reading fire nothing', async () => {
    const { buoy, user, at, report } = await watchBuoy();

    await report([110, 2.4], [50, 30]);
    await addPlatformEvent(t.services, buoy.platform_id, {
      event: 'testing',
      event_time: inMinutes(-45),
    });
    await report([40, 2.4]);
    expect(await user.kinds()).toEqual([]);

    await addPlatformEvent(t.services, buoy.platform_id, {
      event: 'activated',
      event_time: inMinutes(-30),
    });
    for (let times = 0; times < 2; times++) {
      await buoy.push([at(20, 2.2), at(10, 2.3)]);
      await evaluateAll(t.services);
    }
    expect(await user.events()).toMatchObject([{ alert: ABOVE, value: 2.3 }]);
  });

  test('readings that waited for the evaluator are each taken, and others queue nothing', async () => {
    const { buoy, user, at } = await watchBuoy();

    await buoy.push([reading(minutesAgo(0), 5, 'wind_speed')]);
    expect(await t.db.selectFrom('alert_checks').selectAll().execute()).toEqual([]);

    for (const one of [at(90, 2.2), at(80, 1), at(40, 1)]) await buoy.push([one]);
    await evaluateAll(t.services);
    expect(await user.kinds()).toEqual([ABOVE, 'all_clear']);
  });

  test("Cleveland's squall fires, and a suspect reading is unconfirmed", async () => {
    const { user, report } = await watchBuoy({ name: 'wind_speed_of_gust', calm: 5, limit: 20 });
    const waves = await watchBuoy();

    await report([12, 5.7], [6, 26.8], [0, 24.7]);
    expect(await user.events()).toMatchObject([{ alert: ABOVE, value: 26.8 }]);

    await waves.report([90, 4]);
    await settle(t.services);
    expect(await waves.user.events()).toMatchObject([{ unconfirmed: true }]);
    expect(mailbox.received.find(({ to }) => to === waves.user.email)?.mail.text).toMatch(
      'unconfirmed',
    );
  });

  test('a correction of the latest reading fires', async () => {
    const { user, report } = await watchBuoy();

    await report([10, 30], [10, 2.3]);
    expect(await user.events()).toMatchObject([{ value: 2.3 }]);
  });

  test("a lab result three days old fires with the sample's date, and <0.1 does not", async () => {
    const site = await addBuoy(t, { platform_type: 'sampling_location' });
    const user = await addBoater(t);
    const name = 'microcystin';
    const noon = Math.floor(minutesAgo(3 * DAY_MINUTES) / 86_400) * 86_400 + 43_200;
    const date = new Date(noon * 1000).toLocaleDateString('en-US', {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    const sample = (time: number, value: unknown) => reading(time, value, name, { unit: 'ug/L' });

    await site.push([sample(noon - 2 * 86_400, '<0.1')]);
    await user.addAlert(site, { max_threshold: 1e-12 }, { parameter_standard_name: name });
    await site.push([sample(noon - 86_400, '<0.1')]);
    await settle(t.services);
    expect(await user.kinds()).toEqual([]);

    const depths = { depth: null, depth_min: null, depth_max: null, size_frac_up: null };
    await saveSampleDetails(t.db, site.platform_id, [{ time: noon, date_only: true, ...depths }]);
    await site.push([sample(noon, 8)]);
    await settle(t.services);
    expect(mailbox.received[0].mail.text).toMatch(`The sample of ${date} read 8.00`);
  });

  test('a limit that is already passed is told at once, unless the reading is stale', async () => {
    const [fresh, stale] = [await addBuoy(t), await addBuoy(t)];
    const user = await addBoater(t);

    await fresh.push([reading(minutesAgo(10), 3)]);
    await stale.push([reading(minutesAgo(DAY_MINUTES), 3)]);
    expect((await user.addAlert(fresh, { max_threshold: 2 })).state).toBe('above');
    expect((await user.addAlert(stale, { max_threshold: 2 })).state).toBe('silent');
    expect(await user.events()).toMatchObject([{ obs_dataset_id: fresh.id }]);
  });

  test('an alert outlives the undoing of the import that made its parameter', async () => {
    const buoy = await addBuoy(t);
    const user = await addBoater(t);
    const { rows } = await sql`
      insert into imports (platform_id, filename) values (${buoy.platform_id}, 'a.csv')
      returning import_id`.execute(t.db);
    const importId = rows[0].import_id;
    const series = { standardName: WAVES, times: [minutesAgo(5)], values: [1] };

    await ingestSeries(t.services, buoy.id, [series], { importId });
    await user.addAlert(buoy, { max_threshold: 2 });
    await undoImport(t.services, buoy.id, importId);
    await buoy.push([reading(minutesAgo(30), 3)]);
    await evaluateAll(t.services);
    expect(await user.kinds()).toEqual([ABOVE]);
  });

  test('more alerts on one parameter than a transaction takes are all evaluated', async () => {
    const { user, alert, report } = await watchBuoy();
    const total = async () => (await user.call('GET', 'obs-alert-events?limit=1')).json().total;

    await sql`
      insert into alerts (user_id, parameter_id, name, max_threshold)
      select ${user.userId}, ${alert.parameter_id}, 'Copy', 2 from generate_series(1, 600)
    `.execute(t.db);
    await report([0, 2.2]);
    expect(await total()).toBe(601);
    await watchSensors(t.services, inMinutes(DAY_MINUTES));
    expect(await total()).toBe(1202);
  });
});

describe('what cannot warn', () => {
  test('a silent sensor is told once, and warns at once when it is back', async () => {
    const { user, report } = await watchBuoy();

    await report([90, 2.2]);
    await watchSensors(t.services, inMinutes(60));
    expect(await user.kinds()).toEqual([ABOVE]);

    for (const minutes of [180, 3 * DAY_MINUTES])
      await watchSensors(t.services, inMinutes(minutes));
    expect(await user.alerts()).toMatchObject([{ state: 'silent' }]);
    await report([0, 2.3]);
    expect(await user.kinds()).toEqual([ABOVE, 'sensor_silent', ABOVE]);
  });

  test('a sensor that keeps failing is told once, without its values', async () => {
    const { user, at, report } = await watchBuoy();

    for (const ago of [40, 30, 20, 10]) {
      await report([ago, 30 + ago]);
      await watchSensors(t.services, new Date());
      expect(await user.kinds()).toEqual(ago > 20 ? [] : ['sensor_failing']);
    }
    expect(await user.events()).toMatchObject([{ value: null, timestamp: at(40, 0).timestamp }]);
  });

  test.each([
    ['a hidden parameter', ({ alert }) => setParameterHidden(t.services, alert.parameter_id, true)],
    [
      'a group that is no longer verified',
      ({ buoy }) =>
        sql`update organizations set verified_at = null
          where organization_id = ${buoy.organization_id}`.execute(t.db),
    ],
  ])('%s leaks through no alert, history, export or queued mail', async (_, hide) => {
    const scene = await watchBuoy({ platform: { platform_name: 'Secret Shoal' } });
    const { buoy, user, report } = scene;
    const member = await addBoater(t, { organizationId: buoy.organization_id });

    await member.addAlert(buoy, { max_threshold: 2.3 });
    await report([20, 2.25]);
    await hide(scene);
    await report([10, 2.375]);
    await watchSensors(t.services, new Date());
    await watchSensors(t.services, new Date());
    await settle(t.services);

    expect(await member.kinds()).toEqual([ABOVE]);
    expect(await user.kinds()).toEqual(['sensor_unavailable']);
    expect(await user.alerts()).toMatchObject([{ state: 'unavailable' }]);
    expect((await user.tryAlert(buoy, { max_threshold: 1 })).statusCode).toBeGreaterThan(400);

    const mails = mailbox.received.filter(({ to }) => to === user.email);
    const exported = (await user.call('GET', 'user/export')).json();
    const shown = [await user.alerts(), await user.events(), mails.map(({ mail }) => mail.text)];
    expect(mails).toHaveLength(1);
    expect(JSON.stringify([shown, exported])).not.toMatch(/Secret|:2\.25|:2\.375|above/);
  });
});

describe('notices', () => {
  test("a mail has the user's units and zone, a link, and the platform's name as text", async () => {
    const { buoy, user, alert, report } = await watchBuoy({
      limit: 3 * 0.3048,
      platform: { platform_name: '<img onerror=x> =1+1' },
      alert: { time_zone: 'America/Chicago', language: 'en-US' },
    });
    const unverified = await addBoater(t);

    await unverified.change({ email_verified: false });
    await unverified.addAlert(buoy, { max_threshold: 0.9 });
    await report([0, 1]);
    await settle(t.services);

    const [{ to, mail }, ...others] = mailbox.received;
    expect([to, others]).toEqual([user.email, []]);
    expect(mail.subject).toBe(`${alert.parameter_name} is above 3 ft at <img onerror=x> =1+1`);
    expect(mail.text).toMatch(/It read 3\.28 ft on .* C[SD]T\./);
    expect(mail.text).toMatch(`${SITE}/data-console/${buoy.id}/parameter/${alert.parameter_id}`);
    expect(mail.text).not.toMatch(/late|simulated/i);
    expect(mail.html).not.toMatch('<img');
  });

  test('opening the unsubscribe link changes nothing, and a POST to it stops the mail', async () => {
    const { user, report } = await watchBuoy();
    const wantsMail = async () =>
      (await user.call('GET', 'user')).json().obs_alert_email_notifications;

    await report([90, 2.2]);
    await settle(t.services);
    const lines = mailbox.received[0].mail.headerLines.map(({ line }) => line).join('\n');
    const url = /^List-Unsubscribe: <https:\/\/lakes\.example\.org(\S+)>$/m.exec(lines)![1];
    expect(lines).toMatch('List-Unsubscribe-Post: List-Unsubscribe=One-Click');

    expect((await t.get(url)).body).toMatch('<form method="post">');
    expect((await t.get(url.slice(0, -1))).statusCode).toBe(404);
    expect(await wantsMail()).toBe(true);

    await report([80, 1], [40, 1]);
    for (const type of ['application/x-www-form-urlencoded', 'multipart/form-data; boundary=x']) {
      const headers = { 'content-type': type };
      const payload = 'List-Unsubscribe=One-Click';

      expect((await t.app.inject({ method: 'POST', url, headers, payload })).statusCode).toBe(200);
    }
    await settle(t.services);
    expect([await wantsMail(), subjects().length]).toEqual([false, 1]);
    expect(await user.kinds()).toEqual([ABOVE, 'all_clear']);
  });

  test('after an outage they leave in order, and say that they are late', async () => {
    const { report } = await watchBuoy();

    mailbox.isDown = true;
    await report([90, 2.2]);
    await settle(t.services, inMinutes(30));
    mailbox.isDown = false;
    await report([80, 1], [40, 1]);
    await settle(t.services, inMinutes(31));
    expect(subjects()).toEqual([]);

    await settle(t.services, inMinutes(40));
    expect(subjects()).toEqual([
      expect.stringMatching(/^\[Late\] .* is above/),
      expect.stringMatching(/^\[Late\] All clear/),
    ]);
  });

  test('a notice whose sender died is sent by the next, under the same Message-ID', async () => {
    const { report } = await watchBuoy();
    const { messages } = t.services;
    const sendAndDie = (mail) => messages.sendMail(mail).then(() => new Promise(() => {}));

    await report([0, 2.2]);
    void sendNext(
      { ...t.services, messages: { ...messages, sendMail: sendAndDie } },
      'email',
      new Date(),
    );
    await eventually(() => expect(subjects()).toHaveLength(1));
    await settle(t.services);
    expect(subjects()).toHaveLength(1);

    await releaseClaims(t.services);
    await settle(t.services, inMinutes(POSTGRES_URL ? 1 : 0));
    const [first, second] = mailbox.received.map(({ mail }) => mail.messageId);
    expect(second).toBe(first);
  });

  test('two servers send each notice once', async () => {
    const { buoy, at } = await watchBuoy();
    const folder = await emptyFolder();
    const second = POSTGRES_URL
      ? await openServices({ ...t.services.settings, dataDir: folder.env.TERN_DATA_DIR })
      : undefined;

    for (let n = 0; n < 11; n++) await (await addBoater(t)).addAlert(buoy, { max_threshold: 2 });
    await buoy.push([at(0, 2.2)]);
    await Promise.all([settle(t.services), settle(second ?? t.services)]);
    await second?.close();
    await folder.remove();

    expect(mailbox.received).toHaveLength(12);
    expect(new Set(mailbox.received.map(({ to }) => to)).size).toBe(12);
  });

  test('texts go to a verified phone up to the daily cap, and the last says so', async () => {
    const { buoy, user, report } = await watchBuoy();
    const unverified = await addBoater(t);
    const bySms = { obs_alert_sms_notifications: true, obs_alert_email_notifications: false };
    const texts = async () => (await t.services.messages.outbox.list(10)).reverse();

    await user.change({ ...bySms, phone_number: '+12165550101', phone_number_verified: true });
    await unverified.change({ ...bySms, phone_number: '+12165550102' });
    await unverified.addAlert(buoy, { max_threshold: 2 });
    await report([90, 2.2], [80, 1], [40, 1], [30, 2.2]);
    await settle(t.services);
    expect(await texts()).toMatchObject([
      { to: '+12165550101', text: expect.stringMatching(/is above 6.56 ft.*Unsubscribe: http/) },
      { to: '+12165550101', text: expect.stringMatching(/All clear.*daily limit/) },
    ]);

    await watchSensors(t.services, inMinutes(DAY_MINUTES + 1));
    await settle(t.services, inMinutes(DAY_MINUTES + 1));
    expect(await texts()).toHaveLength(3);
  });
});

describe('platform health', () => {
  async function ownBuoy(checks: object, event = 'activated') {
    const buoy = await addBuoy(t, { firstEvent: { event, event_time: inMinutes(-90) } });
    const owner = await addBoater(t, { organizationId: buoy.organization_id, role: 'admin' });
    const path = `obs-datasets/${buoy.id}/health-alerts`;

    await buoy.push([reading(minutesAgo(100), 1)]);
    await owner.call('PUT', path, checks);
    expect((await owner.call('GET', path)).json()).toMatchObject(checks);
    return { buoy, owner, path };
  }

  test('a deployed buoy that goes silent tells the owners who asked, once', async () => {
    const checks = { silent_after_seconds: 6 * 3600 };
    const { buoy, owner } = await ownBuoy(checks);
    const [left, off] = [await ownBuoy(checks), await ownBuoy(checks)];

    await addBoater(t, { organizationId: buoy.organization_id, role: 'admin' });
    for (const event of ['recovered', 'testing']) await ownBuoy(checks, event);
    await off.owner.call('PUT', off.path, {});
    await sql`delete from memberships where user_id = ${left.owner.userId}`.execute(t.db);

    await watchPlatforms(t.services, inMinutes(200));
    expect(await owner.kinds()).toEqual([]);
    for (const minutes of [400, 4000]) await watchPlatforms(t.services, inMinutes(minutes));
    await settle(t.services);
    expect(await t.db.selectFrom('alert_events').selectAll().execute()).toHaveLength(1);
    expect(mailbox.received).toMatchObject([
      { to: owner.email, mail: { subject: 'Test Buoy has stopped reporting' } },
    ]);
  });

  test('a failing sensor, a low battery and a buoy adrift are each told once', async () => {
    const station = { latitude: 43, longitude: -87, radius_meters: 500 };
    const { buoy, owner } = await ownBuoy({
      failing_sensors: true,
      min_battery_volts: 11.5,
      station,
    });
    const battery = (ago: number, volts: number, latitude: number) =>
      reading(minutesAgo(ago), volts, 'battery_voltage', { latitude, longitude: -87 });

    await buoy.push([battery(40, 12.4, 43.001)]);
    await watchPlatforms(t.services, new Date());
    expect(await owner.kinds()).toEqual([]);

    await buoy.push([
      battery(0, 11.2, 43.02),
      ...[20, 10, 0].map((n) => reading(minutesAgo(n), 30)),
    ]);
    await buoy.push([battery(60, 12.5, 43)]);
    for (const minutes of [0, 1]) await watchPlatforms(t.services, inMinutes(minutes));
    await settle(t.services);
    expect(subjects().sort()).toEqual([
      'Battery is below 11.5 V at Test Buoy',
      'Test Buoy is off its station',
      expect.stringMatching(/keeps failing quality control at Test Buoy/),
    ]);
    expect(mailbox.received.map(({ mail }) => mail.text).join()).toMatch('It was 1.4 mi away');
  });
});

test('the running server sends a notice with no prompting', async () => {
  const { buoy, at } = await watchBuoy();

  t.services.jobs.start();
  await buoy.push([at(0, 2.2)]);
  await eventually(() => expect(subjects()).toEqual([expect.stringMatching('is above')]));
});
