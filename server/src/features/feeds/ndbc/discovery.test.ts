import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { updatePlatform } from '../../platforms';
import { feedStatusOf, markersOf, readBack } from '../testing';
import { createScene, NEWEST_ROWS, START, type Scene } from './testing/scene';
import { stamp } from './testing/stand-in';

let scene: Scene;
beforeAll(async () => void (scene = await createScene()));
beforeEach(() => scene.reset());
afterAll(() => scene.close());

it('shows the lake stations that have readings, and fills them in newest first', async () => {
  const { site, addStation, after, expectEveryRow } = scene;
  const erie = addStation('TSTN6', {
    name: '9060001 - Gull &amp; Tern Pier, NY',
    at: [42.8, 78.9],
  });
  const michigan = addStation('TSTM4');
  addStation('SEA01', { at: [42.3, 70.6] });
  addStation('EMPTY', { rows: new Map() });

  expect((await feedStatusOf(site)).pending).toBeGreaterThan(0);
  const requests = await after(0);
  const markers = await markersOf(site);

  expect([...markers.keys()].sort()).toEqual(['TSTM4', 'TSTN6']);
  expect(markers.get('TSTN6')).toMatchObject({
    platform_name: 'Gull & Tern Pier',
    platform_type: 'tower',
    platform_event: 'activated',
    body_of_water: 'lake-erie',
  });
  expect((await site.get('/api/v1/organizations')).json()).toMatchObject([
    { name: 'NOAA National Ocean Service', verified: true },
  ]);
  await expectEveryRow(erie);
  await expectEveryRow(michigan);

  const paths = requests.map(({ path }) => path);
  expect(paths.join()).not.toContain('SEA01');
  expect(paths[2]).toBe(NEWEST_ROWS);
  expect(paths.slice(0, 5).join()).not.toContain('realtime2');
  expect(requests[0]?.userAgent).toBe('Tern (Societe du Lac; ops@example.org)');
  expect(await feedStatusOf(site)).toMatchObject({
    pending: 0,
    last_error: null,
    last_success: expect.any(String),
  });
});

it('finds a new station within the hour, and a buoy that is put back in spring', async () => {
  const { addStation, after, expectEveryRow, site } = scene;
  const returning = addStation('45901', { rows: new Map() });
  const newcomer = addStation('45902', { isListed: false });
  await after(0);
  expect((await markersOf(site)).size).toBe(0);

  newcomer.isListed = true;
  returning.rows.set(START + 600, '3.0 MM 4.0').set(START + 1200, '3.5 MM 4.0');
  await after(HOUR_SECONDS);

  await expectEveryRow(newcomer);
  await expectEveryRow(returning);
});

it("keeps an admin's edit until NDBC changes the station itself", async () => {
  const { addStation, after, restart, site } = scene;
  const station = addStation('TSTM4');
  const marker = async () => (await markersOf(site)).get('TSTM4')!;
  await after(0);

  await updatePlatform(site.services, (await marker()).platform_id, { platform_name: 'Our Pier' });
  await restart();
  await after(DAY_SECONDS);
  expect((await marker()).platform_name).toBe('Our Pier');

  Object.assign(station, { name: 'New Pier, MI', at: [43.1, 86.5] });
  await after(DAY_SECONDS);
  expect(await marker()).toMatchObject({ platform_name: 'New Pier', latitude: 43.1 });
});

it("never writes into someone else's platform of the same id", async () => {
  const { addStation, after, expectEveryRow, site } = scene;
  await site.addPlatform({ org_platform_id: 'tstm4' });
  const station = addStation('TSTM4');
  await after(0);

  await expectEveryRow({ ...station, id: 'NDBC-TSTM4' });
  expect((await markersOf(site)).get('tstm4')?.last_updated).toBeNull();
});

it('stores every column of the standard file, and those of the other files', async () => {
  const { addStation, after, ndbc, site } = scene;
  const serve = (extension: string, names: string, cells: string) =>
    ndbc.files.set(
      `/data/realtime2/TSTM4.${extension}`,
      `#YY MM DD hh mm ${names}\n${stamp(START)} ${cells}\n`,
    );

  addStation('TSTM4', { rows: new Map() });
  serve(
    'txt',
    'WDIR WSPD GST WVHT DPD APD MWD PRES ATMP WTMP DEWP VIS PTDY TIDE',
    '360 0.0 9.5 1.2 6 4.4 99 999.0 0.0 4.5 -2.5 2.0 -10.5 +1.50',
  );
  serve(
    'ocean',
    'DEPTH OTMP COND SAL O2% O2PPM CLCON TURB PH EH',
    '2.0 4.25 0.30 0.1 99.0 12.5 3.0 0 8.1 -99',
  );
  serve('srad', 'SRAD1 SWRAD LWRAD', 'MM 410.5 300.0');
  serve('spec', 'SwH SwP WWH WWP SwD WWD STEEPNESS', '0.4 7.1 1.1 4.0 ESE N STEEP');
  serve('adcp', 'DEP01 DIR01 SPD01 DEP02 DIR02 SPD02', '3 270 15');
  await after(0);

  const { parameters, valuesOf } = await readBack(site, 'TSTM4');
  const expected: [string, number, number?][] = [
    ['wind_from_direction', 360],
    ['wind_speed', 0],
    ['air_pressure_at_mean_sea_level', 99_900],
    ['air_temperature', 273.15],
    ['sea_water_temperature', 277.65, 0],
    ['sea_water_temperature', 277.4, 2],
    ['visibility_in_air', 3704],
    ['air_pressure_change_in_3_hours', -1050],
    ['water_surface_height_above_chart_datum', 0.4572],
    ['sea_water_electrical_conductivity', 0.03],
    ['mass_concentration_of_oxygen_in_sea_water', 0.0125],
    ['surface_downwelling_shortwave_flux_in_air', 410.5],
    ['sea_surface_swell_wave_from_direction', 112.5],
    ['sea_water_speed', 0.15, 3],
  ];

  for (const [name, value, depth] of expected) {
    expect([name, valuesOf(name, depth).get(START)]).toEqual([name, expect.closeTo(value, 9)]);
  }
  expect(parameters).toHaveLength(14 + 9 + 2 + 6 + 2);
  expect((await feedStatusOf(site)).last_error).toBeNull();
});
