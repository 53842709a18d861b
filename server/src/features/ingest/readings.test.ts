import { createTestApp, type TestApp } from '../../testing';
import { ingestSeries } from '.';
import { addBuoy, HOUR, PAST, TODAY, water, wind } from './testing/buoy';

let t: TestApp;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());

describe('time', () => {
  test('every way to write an instant gives the same one', async () => {
    const buoy = await addBuoy(t);
    const instant = PAST + 16 * HOUR;
    const ways = ['2024-07-01T11:00-05:00', '2024-07-01 16:00:00.250Z', '2024-07-01T21:30:00+0530'];

    const result = await buoy.push([...ways, instant, `${instant}`].map((time) => wind(time)));

    expect(result).toMatchObject({ accepted: 1, duplicates: 4, rejected: [] });
    expect((await buoy.series()).timestamps).toEqual([instant]);
  });

  test('the hour that repeats in autumn gives two points, in order', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([wind('2024-11-03T01:30-05:00', 2), wind('2024-11-03T01:30-04:00', 1)]);

    expect(await buoy.values()).toEqual([[1, 2]]);
  });

  test('a clock may run up to an hour ahead', async () => {
    const now = Date.now() / 1000;

    const result = await (await addBuoy(t)).push([wind(now + 3000), wind(now + 4200)]);

    expect(result).toMatchObject({ accepted: 1, rejected: [{ index: 1 }] });
  });

  test('samples from before 1970 are kept', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([wind('1969-12-31T23:59:59Z'), wind('1970-01-01T00:00:00Z')]);

    expect((await buoy.series()).timestamps).toEqual([-1, 0]);
  });
});

describe('values', () => {
  test('zero is a value, and a depth', async () => {
    const buoy = await addBuoy(t);
    const north = wind(PAST, 0, { standard_name: 'wind_from_direction' });

    await buoy.push([water(PAST, 0, { depth: 0 }), wind(PAST, 0), north]);

    expect(await buoy.values()).toEqual([[273.15], [0], [0]]);
  });

  test('fill values are missing before any conversion, and register nothing', async () => {
    const buoy = await addBuoy(t);
    const fills = [-999, -9999.9, -998.5, '-999', null, 'NAN', 'NaN', 'MM', ''];

    const result = await buoy.push(fills.map((fill) => water(PAST, fill, { unit: 'degF' })));

    expect(result).toMatchObject({ accepted: 0, missing: fills.length, rejected: [] });
    expect(await buoy.parameters()).toEqual([]);
  });

  test('a real value that conversion takes below -998 is kept', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([
      wind(PAST, -11, { standard_name: 'air_pressure_change_in_3_hours', unit: 'mb' }),
    ]);

    expect(await buoy.values()).toEqual([[-1100]]);
  });

  test.each([PAST, TODAY - 1])(
    'a limit of detection stays one in every read, at %d',
    async (time) => {
      const buoy = await addBuoy(t);
      const toxin = { standard_name: 'microcystin' };

      await buoy.push([
        wind(time - 2, 0.1, toxin),
        wind(time - 1, 5, { ...toxin, qualifier: '>' }),
        wind(time, '<0.1', toxin),
      ]);

      const { qualifiers } = (await buoy.series()).parameter_obs;
      const [history] = await buoy.read(`v1/obs?obsDatasetId=${buoy.id}&startDate=2024-01-01`);

      expect(Object.values(qualifiers)).toEqual([[null, '>', '<']]);
      expect(history.parameters[0].observations[0]).toMatchObject({ value: 0.1, qualifier: '<' });
      expect((await buoy.latest())[0].observations).toMatchObject([{ value: 0.1, qualifier: '<' }]);
    },
  );

  test('units are converted once, and a 30 m wave is stored as failed', async () => {
    const buoy = await addBuoy(t);
    const wave = { standard_name: 'sea_surface_wave_significant_height' };

    await buoy.push([wind(PAST, 10, { ...wave, unit: 'ft' }), wind(PAST + 600, 30, wave)]);

    const { parameter_obs, units } = await buoy.series();

    expect(Object.values(parameter_obs.values)).toEqual([[3.048, 30]]);
    expect(Object.values(parameter_obs.qartod)).toEqual([[1, 4]]);
    expect(Object.values(units)).toEqual(['meters']);
  });
});

describe('depth', () => {
  test('each depth is a parameter; water has 0 by default, and a mast has none', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([
      water(PAST, 23),
      ...[1, 10, 20].map((depth) => water(PAST, 22 - depth / 2, { depth })),
      water(PAST + 600, 17, { depth: 10.0000001 }),
      wind(PAST, 5, { depth: -4 }),
    ]);

    expect((await buoy.parameters()).map(({ depth }) => depth)).toEqual([0, 1, 10, 20, null]);
  });

  test.each([PAST, TODAY])("a glider's readings carry their own, at %d", async (time) => {
    const glider = await addBuoy(t, { platform_type: 'glider' });

    await glider.push([water(time, 6, { depth: 20 }), water(time, 22, { depth: 1 }), wind(time)]);

    const { timestamps, parameter_obs } = await glider.series();

    expect(await glider.parameters()).toMatchObject([
      { profiling: true, depth: null },
      { profiling: false, depth: null },
    ]);
    expect(timestamps).toEqual([time, time]);
    expect(Object.values(parameter_obs.depths)).toEqual([[1, 20]]);
    expect((await glider.latest())[0].observations).toMatchObject([{ depth: 1, value: 295.15 }]);
  });

  test('a drifting depth cannot register parameters without end', async () => {
    const buoy = await addBuoy(t);
    const casts = Array.from({ length: 2001 }, (_, cm) => water(PAST, 9, { depth: cm / 100 }));

    expect(await buoy.push(casts)).toMatchObject({
      accepted: 2000,
      rejected: [{ index: 2000, reason: expect.stringContaining('limit of 2000 parameters') }],
    });
  });
});

test.each([
  [wind('2176-01-01T00:00:00Z'), 'more than 1 h in the future'],
  [wind('2024-07-01T11:00:00'), 'has no time zone'],
  [wind('2024-07-01'), 'has no time zone'],
  [wind('2023-02-29T00:00:00Z'), 'not a real date'],
  [wind('2024-07-01T25:00:00Z'), 'not a real date'],
  [wind('7/1/2024 11:00'), 'not ISO 8601'],
  [wind(PAST * 1000), 'milliseconds'],
  [wind(0), 'never set'],
  [wind(-1e300), 'before 1850'],
  [wind(null), 'timestamp must be'],
  [wind(PAST, '1,5'), "value '1,5' is not a number"],
  [wind(PAST, '0x10'), 'is not a number'],
  [wind(PAST, '1e999'), 'too large'],
  [wind(PAST, true), 'value must be'],
  [{ timestamp: PAST, standard_name: 'wind_speed' }, 'value must be'],
  [wind(PAST, '<1', { qualifier: '>' }), 'contradicts'],
  [wind(PAST, 1, { qualifier: '=' }), 'qualifier must be'],
  [wind(PAST, 1, { unit: 'degC' }), "unit 'degC' measures temperature, not speed"],
  [wind(PAST, 1, { unit: 'beaufort' }), "unit 'beaufort' is not known"],
  [wind(PAST, 1, { standard_name: 'constructor' }), "standard_name 'constructor' is not known"],
  [wind(PAST, 360.5, { standard_name: 'wind_from_direction' }), 'not a bearing'],
  [wind(PAST, -1, { standard_name: 'wind_from_direction' }), 'not a bearing'],
  [water(PAST, 9, { depth: -5 }), 'positive down'],
  [wind(PAST, 1, { latitude: 43 }), 'sent together'],
  [wind(PAST, 1, { latitude: 43, longitude: 273 }), 'longitude must be'],
  [null, 'must be an object'],
])('%j is rejected by its index, and the rest are stored', async (bad, reason) => {
  const buoy = await addBuoy(t);

  const result = await buoy.push([wind(PAST - 600, 1), bad, wind(PAST + 600, 2)]);

  expect(result.rejected).toEqual([{ index: 1, reason: expect.stringContaining(reason) }]);
  expect(await buoy.values()).toEqual([[1, 2]]);
});

test('columns take the same path as a push', async () => {
  const buoy = await addBuoy(t);
  const times = Float64Array.of(PAST + 600, PAST, PAST + 1200);

  const result = await ingestSeries(t.services, buoy.id, [
    {
      standardName: 'sea_water_temperature',
      unit: 'C',
      depthMeters: 5,
      times,
      values: [1, 2, NaN],
    },
    { standardName: 'wind_from_direction', times, values: [360, 361, 'MM'] },
  ]);

  expect(result).toMatchObject({ accepted: 3, missing: 2, rejected: [{ index: 4 }] });
  expect(await buoy.values()).toEqual([
    [275.15, 274.15],
    [null, 360],
  ]);
});

test('a meta reading finds its parent, whichever comes first', async () => {
  const site = await addBuoy(t, { platform_type: 'esp_site' });

  await site.push([wind(PAST, 1, { standard_name: 'microcystin_lt_llod', depth: 5 })]);
  await site.push([1, 5].map((depth) => wind(PAST, 2, { standard_name: 'microcystin', depth })));

  const [meta, , deep] = await site.parameters();

  expect(meta.parent_parameter_id).toBe(deep.parameter_id);
});
