import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { createScratch, type Scratch } from '../../testing';
import { killLeftovers, serveEmpty } from '../../testing/command';
import { readingsOf } from './testing/importing';

const FOLDER = resolve('../shared/data');
const FOLDERS = ['ndbc/historical', 'ndbc/other', 'provider-files', 'samples'];

const WATER = 'sea_water_temperature';
const EASTERN = { timeZone: 'America/New_York' };
const kelvin = (celsius: number) => celsius + 273.15;

interface Case {
  type?: 'moored_buoy' | 'drifter' | 'glider' | 'sampling_location';
  query?: Record<string, string>;
  site?: string;
  /** Read off the file's own lines. */
  spots: [name: string, timestamp: string, value: number, rest?: object][];
  /** Some of the columns that it must say it cannot use. */
  unused?: string[];
}

// prettier-ignore
const CASES: Record<string, Case> = {
  'ndbc/historical/45004h2002.txt': {
    spots: [['wind_from_direction', '2002-04-02T22:00:00Z', 188], ['air_pressure_at_mean_sea_level', '2002-04-02T22:00:00Z', 101_690]],
  },
  'ndbc/historical/45004h2014.txt': { spots: [['air_temperature', '2014-05-16T22:50:00Z', kelvin(2.7)]] },
  'ndbc/historical/45004h2019.txt.gz': { spots: [[WATER, '2019-06-10T09:00:00Z', kelvin(2.9)]] },
  'ndbc/historical/45004h2023.txt.gz': { spots: [['wind_speed_of_gust', '2023-05-18T13:00:00Z', 8.7]] },
  'ndbc/historical/mcy2019.txt.gz': { spots: [['sea_surface_wave_significant_height', '2019-05-23T23:30:00Z', 0.35]] },
  'ndbc/other/22101.drift': { type: 'drifter', spots: [[WATER, '2018-08-01T09:00:00Z', kelvin(22.3)]] },
  'ndbc/other/44013.spec': { spots: [['sea_surface_wave_from_direction', '2022-06-05T11:40:00Z', 289]], unused: ['STEEPNESS'] },
  'ndbc/other/44029.adcp': { spots: [['sea_water_speed', '2022-06-05T12:04:00Z', 0.16, { depth: 10 }]] },
  'ndbc/other/45027.srad': { spots: [['surface_downwelling_shortwave_flux_in_air', '2018-08-01T14:50:00Z', 56.5]] },
  'ndbc/other/45183.ocean': { spots: [['mass_concentration_of_oxygen_in_sea_water', '2018-08-01T15:00:00Z', 0.00953, { depth: 1 }]] },
  'provider-files/Beach6_Buoy_2010.csv': { query: EASTERN, spots: [['battery_voltage', '2010-06-02T10:10:00Z', 14.3]] },
  'provider-files/SUNP_buoy_met.dat': {
    query: { timeZone: '-05:00' },
    spots: [['air_temperature', '2021-05-21T22:51:00Z', kelvin(18.52)]],
    unused: ['RECORD', 'Heading'],
  },
  'provider-files/SUNP_buoy_wq.dat': {
    query: { timeZone: '-05:00', mapping: JSON.stringify({ wtr_3: { standard_name: WATER, depth: 3 } }) },
    spots: [[WATER, '2021-05-21T23:00:00Z', kelvin(18.53716), { depth: 3 }]],
    unused: ['SpCond', 'EXO_wiper'],
  },
  'samples/erie_2014_cyanobacteria_by_genus.csv': {
    type: 'sampling_location',
    site: 'WE12',
    spots: [['microcystis_abundance', '2014-08-04', 5.1189, { date_only: true }]],
    unused: ['sample_id', 'reads'],
  },
  'samples/lake_erie_habs_field_sampling_results_2012_2018_v2.csv': {
    type: 'sampling_location',
    query: EASTERN,
    site: 'WE2',
    spots: [
      [WATER, '2012-05-15T14:40:00Z', kelvin(17.9), { depth: 0.75 }],
      ['particulate_microcystin', '2012-05-15T14:40:00Z', 0.1, { qualifier: '<' }],
      ['particulate_microcystin', '2013-07-30', 8.49, { date_only: true }],
    ],
    unused: ['Sky'],
  },
  'erddap/whoi_406-20160902T1700.csvp.gz': {
    type: 'glider',
    spots: [[WATER, '2016-09-04T02:28:25Z', kelvin(14.1897), { depth: expect.closeTo(21.66, -0.3) }]],
    unused: ['profile_id'],
  },
};

(existsSync(FOLDER) ? describe : describe.skip)("providers' recorded files", () => {
  let scratch: Scratch;
  let server: Awaited<ReturnType<typeof serveEmpty>>;

  beforeAll(async () => {
    scratch = await createScratch();
    server = await serveEmpty(scratch.env);
  });
  afterAll(async () => {
    await killLeftovers();
    await scratch.remove();
  });

  async function importIntoNewPlatform(path: string, { type = 'moored_buoy', query }: Case) {
    const { obs_dataset_id } = await server.call('v1/platforms', {
      ...{ org_platform_id: basename(path), platform_name: path, platform_type: type },
      ...{ latitude: 43, longitude: -87 },
    });
    const search = new URLSearchParams({ filename: path, ...query });
    const reply = await fetch(
      `${server.url}/api/v1/obs-datasets/${obs_dataset_id}/imports?${search}`,
      {
        method: 'POST',
        headers: { authorization: `Bearer ${server.token}` },
        body: readFileSync(resolve(FOLDER, path)),
      },
    );
    const result = await reply.json();

    expect(result.detail).toBeUndefined();
    return { obs_dataset_id, ...result };
  }

  it('each have a case', () => {
    const files = FOLDERS.flatMap((folder) =>
      readdirSync(resolve(FOLDER, folder)).map((name) => `${folder}/${name}`),
    );

    expect(Object.keys(CASES)).toEqual(expect.arrayContaining(files));
  });

  it.each(Object.entries(CASES))('%s imports', async (path, expected) => {
    const { type, site } = expected;
    const result = await importIntoNewPlatform(path, expected);
    const id = (result.sites.find(({ name }) => name === site) ?? result).obs_dataset_id;
    const unused = result.columns.filter(({ role, reason }) => role === 'ignore' && reason);

    for (const [name, timestamp, value, rest] of expected.spots) {
      expect(await readingsOf(server.call, id, name, timestamp.slice(0, 10))).toContainEqual(
        expect.objectContaining({ timestamp, value: expect.closeTo(value, 7), ...rest }),
      );
    }
    expect(unused.map(({ name }) => name)).toEqual(expect.arrayContaining(expected.unused ?? []));
    expect(result.rejected_count).toBeLessThan(result.accepted / 100);

    const [place] = await server.call(`v1/obs-datasets?obsDatasetId=${id}`);
    // The first row of WE2 is 80 km off.
    if (site === 'WE2') expect(place.latitude).toBeCloseTo(41.762);
    if (type === 'drifter') expect(place).toMatchObject({ latitude: 37.24, longitude: 126.02 });
    if (type === 'glider') expect(place.longitude).toBeCloseTo(-71, 0);
  });
});
