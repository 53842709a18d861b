import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readDataFile } from './read-data-file';
import { read, refusalOf } from './testing/read';

const FOLDER = resolve('../shared/data');
const EASTERN = { timeZone: 'America/New_York' };
const recording = (path: string) => ({ path: resolve(FOLDER, path) });
const WATER = 'sea_water_temperature';

type Spot = [line: number, time: string, name: string, value: number | string, unit: string];

(existsSync(FOLDER) ? describe : describe.skip)('on recorded files', () => {
  it.each<[string, number, ...Spot]>([
    [
      'ndbc/historical/45004h2002.txt',
      5199,
      2,
      '2002-04-02T22:00',
      'air_temperature',
      -0.1,
      'celsius',
    ],
    [
      'ndbc/historical/45004h2014.txt',
      4587,
      3,
      '2014-05-16T21:50',
      'wind_speed',
      6,
      'meters_per_second',
    ],
    ['ndbc/historical/45004h2019.txt.gz', 27_937, 3, '2019-05-06T11:50', WATER, 1.6, 'celsius'],
    ['ndbc/historical/45004h2023.txt.gz', 30_906, 3, '2023-04-13T17:20', WATER, 2.1, 'celsius'],
    [
      'ndbc/historical/mcy2019.txt.gz',
      28_517,
      3,
      '2019-04-02T19:00',
      'air_temperature',
      22.6,
      'celsius',
    ],
    ['ndbc/other/22101.drift', 1084, 3, '2018-08-01T14:00', WATER, 22.1, 'celsius'],
    [
      'ndbc/other/44013.spec',
      1073,
      3,
      '2022-06-05T12:40',
      'sea_surface_swell_wave_from_direction',
      90,
      'degree',
    ],
    [
      'ndbc/other/44029.adcp',
      1092,
      3,
      '2022-06-05T12:04',
      'sea_water_speed',
      24,
      'centimeters_per_second',
    ],
    [
      'ndbc/other/45027.srad',
      6542,
      3,
      '2018-08-01T15:00',
      'surface_downwelling_shortwave_flux_in_air',
      58.1,
      'watts_per_square_meter',
    ],
    ['ndbc/other/45183.ocean', 1982, 3, '2018-08-01T15:00', 'sea_water_turbidity', 0, 'ntu'],
    ['erddap/M01_met_all.json', 3339, 7, '2021-03-01T15:30', 'air_temperature', 6.254, 'celsius'],
    ['erddap/M01_sbe37_all.csvp', 24, 2, '2020-10-04T20:00', WATER, 9.89, 'celsius'],
    [
      'erddap/whoi_406-20160902T1700.csvp.gz',
      54_245,
      2,
      '2016-09-02T17:05',
      'sea_water_practical_salinity',
      32.079258,
      'psu',
    ],
    [
      'provider-files/Beach6_Buoy_2010.csv',
      17_546,
      5,
      '2010-06-02T10:00',
      'battery_voltage',
      14.1,
      'volts',
    ],
    [
      'provider-files/SUNP_buoy_met.dat',
      3670,
      5,
      '2021-05-21T21:50',
      'air_temperature',
      18.62,
      'celsius',
    ],
    [
      'samples/erie_2014_cyanobacteria_by_genus.csv',
      848,
      8,
      '2014-06-16T12:00',
      'microcystis_abundance',
      0.0105,
      'percent',
    ],
  ])('reads every row of %s', async (path, rows, line, time, name, value, unit) => {
    const spots: Spot[] = [];
    const report = await readDataFile(
      recording(path),
      path.startsWith('provider') ? EASTERN : {},
      ({ series }) => {
        for (const one of series) {
          const at = one.lines.indexOf(line);

          if (at >= 0)
            spots.push([
              line,
              new Date(one.times[at]! * 1000).toISOString().slice(0, 16),
              one.standardName,
              one.values[at]!,
              one.unit,
            ]);
        }
      },
    );

    expect(report.rows).toBe(rows);
    expect(spots).toContainEqual([line, time, name, value, unit]);
    expect(report.columns.filter(({ role, reason }) => role === 'ignore' && !reason)).toEqual([]);
  });

  it("asks for a logger's zone, and then reads its string of 11 thermistors", async () => {
    const logger = recording('provider-files/SUNP_buoy_wq.dat');
    const { readings, report } = await read(logger, EASTERN);
    const string = readings.filter(({ line, name }) => line === 5 && name === WATER);

    expect((await refusalOf(logger)).needs).toMatchObject([{ option: 'timeZone' }]);
    expect(string.map(({ depth }) => depth)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(string.at(-1)?.value).toBe(24.23681);
    expect(report.columns.find(({ name }) => name === 'SpCond')?.needs).toBe('unit');
  });

  it('reads the weekly samples with no help, and reports what is wrong in them', async () => {
    const { readings, report, rejected } = await read(
      recording('samples/lake_erie_habs_field_sampling_results_2012_2018_v2.csv'),
    );

    expect(readings.find(({ name }) => name === 'particulate_microcystin')).toMatchObject({
      time: '2012-05-15T14:40',
      site: 'WE2',
      depth: 0.75,
      value: '<0.1',
    });
    expect(report.sites).toHaveLength(40);
    expect(report.sites[0]?.latitude).toBeCloseTo(41.76);
    expect(report.notes[0]).toMatch(/WE2 is far from its usual one in line 2,/);
    expect(rejected.map(({ reason }) => reason)).toContain(
      'Wind speed (knots) is "15-Oct", not a number',
    );
  });
});
