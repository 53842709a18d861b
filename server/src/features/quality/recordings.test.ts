import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { qartodOverride } from '@tern/shared/contract';
import { toCanonical } from '@tern/shared/domain';
import { readSource } from '../ingest/source';
import { readTable, toSeries } from '../readers';
import { flagReadings } from './flag-readings';
import { aggregateFlag, NO_FLAGS, worstFlag } from './flag-set';
import { flatLineTest } from './flat-line';
import { grossRangeTest } from './gross-range';
import { rateOfChangeTest } from './rate-of-change';
import { rulesFor } from './rules';
import { spikeTest } from './spike';

const FOLDER = resolve('../shared/data');
const STATIONS = resolve(FOLDER, 'ndbc/realtime2');

const TESTS = {
  gross_range_test: (values, _, limits) => grossRangeTest(values, limits),
  spike_test: (values, _, limits) => spikeTest(values, limits),
  rate_of_change_test: rateOfChangeTest,
  flat_line_test: flatLineTest,
};

function outcomeOf({ test, config, values, times, flags }) {
  if (test === 'aggregate') return flags[0].map((_, at) => worstFlag(flags.map((row) => row[at])));

  const { data } = qartodOverride.safeParse({ [test]: config });
  const present = values.map((value) => value ?? NaN);

  return data ? TESTS[test](present, times, data[test]) : 'refused';
}

/** A station's readings by standard name, oldest first. */
function recorded(file: string) {
  const table = readTable(gunzipSync(readFileSync(resolve(STATIONS, file))).toString());

  return toSeries(table).map(({ standardName, unit, times, values }) => {
    const source = readSource(standardName, unit);
    const readings = times.map((time, at) => ({
      time,
      value: toCanonical(values[at], source.unit),
      flags: NO_FLAGS,
      status: 'active',
      qualifier: null,
    }));

    return [standardName, readings.sort((a, b) => a.time - b.time)];
  });
}

const flagsOf = (name: string, readings) =>
  flagReadings(readings, rulesFor(name)).map(aggregateFlag);

(existsSync(FOLDER) ? describe : describe.skip)('on recorded data', () => {
  it('gives the flags of every case of the IOOS reference', () => {
    const { cases } = JSON.parse(readFileSync(resolve(FOLDER, 'qartod/vectors.json'), 'utf8'));

    expect(cases.length).toBeGreaterThan(30);
    for (const one of cases) {
      expect([one.name, outcomeOf(one)]).toEqual([one.name, one.expected ?? 'refused']);
    }
  });

  it("flags under 1% of each parameter's readings at 162 stations, and fails no gust", () => {
    const files = readdirSync(STATIONS);
    const tally = new Map();

    for (const file of files) {
      for (const [name, readings] of recorded(file)) {
        const counts = tally.get(name) ?? { 1: 0, 2: 0, 3: 0, 4: 0 };

        tally.set(name, counts);
        for (const flag of flagsOf(name, readings)) counts[flag] += 1;
      }
    }

    expect(files).toHaveLength(162);
    expect([...tally].filter(([, n]) => !(n[3] + n[4] < 0.01 * n[1]))).toEqual([]);
    expect(tally.get('wind_speed_of_gust')).toMatchObject({ 3: 0, 4: 0 });
  });

  it.each(['45002', '45026'])('catches faults planted anywhere in the file of %s', (id) => {
    const station = new Map(recorded(`${id}.txt.gz`));
    const worstWhere = (name: string, hours: number, fault) => {
      const readings = station.get(name);
      const starts = readings.slice(1, -100).filter((_, index) => index % 400 === 0);

      return new Set(
        starts.map((first) => {
          const isHit = ({ time }) => time >= first.time && time <= first.time + hours * 3600;
          const planted = readings.map((r) => (isHit(r) ? { ...r, value: fault(first.value) } : r));

          return worstFlag(flagsOf(name, planted).filter((_, at) => isHit(planted[at])));
        }),
      );
    };

    expect(worstWhere('sea_water_temperature', 0, (value) => value + 8)).toEqual(new Set([4]));
    expect(worstWhere('air_temperature', 12, (value) => value)).toEqual(new Set([3]));
    expect(worstWhere('sea_surface_wave_significant_height', 0, () => 30)).toEqual(new Set([4]));
  });
});
