import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readTable, toSeries } from '../../readers';
import { readBack } from '../testing';
import { readActiveStations, readStationTable } from './readers/station-lists';
import { lakeStations } from './stations';
import { createScene } from './testing/scene';

const FOLDER = resolve('../shared/data/ndbc');

function recording(path: string): string {
  const bytes = readFileSync(resolve(FOLDER, path));

  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}

const same = (value: number) => value;
const kelvin = (celsius: number) => celsius + 273.15;

(existsSync(FOLDER) ? describe : describe.skip)("on NDBC's recorded files", () => {
  it('finds all 162 stations, with clean names and named owners, and none from the oceans', () => {
    const stations = lakeStations(
      readStationTable(recording('stations/station_table_2023-09.txt')),
      readActiveStations(recording('stations/activestations_2025.xml')),
    );
    const ids = readdirSync(resolve(FOLDER, 'realtime2')).map((name) => name.split('.')[0]);
    const recorded = stations.filter(({ id }) => ids.includes(id));

    expect(recorded).toHaveLength(162);
    expect(recorded.filter(({ name }) => /\d{3}|[&(]|[A-Z]{4}| - |^.{41}/.test(name))).toEqual([]);
    expect(recorded.filter(({ owner }) => /^Other|^\w{1,7}$/.test(owner))).toEqual([]);
    expect(new Set(recorded.map(({ name }) => name)).size).toBe(162);
    expect(stations.filter((one) => one.latitude < 41 || one.longitude > -74.5)).toEqual([]);
  });

  it.each(['historical', 'other'])(
    'reads every line in %s, and no missing code as a value',
    (folder) => {
      for (const name of readdirSync(resolve(FOLDER, folder))) {
        const table = readTable(recording(`${folder}/${name}`));
        const highest = (unit: string) =>
          toSeries(table)
            .filter((series) => series.unit === unit)
            .reduce((most, { values }) => Math.max(most, ...values), 0);

        expect([name, table.problems]).toEqual([name, []]);
        expect(table.rows.length).toBeGreaterThan(900);
        expect(highest('degree')).toBeLessThanOrEqual(360);
        expect(highest('hpa')).toBeLessThan(1100);
        expect(
          Math.max(...['meters', 'meters_per_second', 'seconds', 'celsius'].map(highest)),
        ).toBeLessThan(99);
      }
    },
  );

  it("gives back every value of 45029's whole file through the API", async () => {
    const text = recording('realtime2/45029.txt.gz');
    const [names = [], , ...rows] = text
      .trim()
      .split('\n')
      .map((line) => line.split(/ +/));
    const scene = await createScene();

    try {
      scene.addStation('45029', { rows: new Map() });
      scene.ndbc.files.set('/data/realtime2/45029.txt', text);
      await scene.after(0);

      const { series, valuesOf } = await readBack(scene.site, '45029');
      const columns: Record<string, [Map<number, number>, (value: number) => number]> = {
        WDIR: [valuesOf('wind_from_direction'), same],
        WSPD: [valuesOf('wind_speed'), same],
        GST: [valuesOf('wind_speed_of_gust'), same],
        WVHT: [valuesOf('sea_surface_wave_significant_height'), same],
        DPD: [valuesOf('sea_surface_wave_period_at_variance_spectral_density_maximum'), same],
        MWD: [valuesOf('sea_surface_wave_from_direction'), same],
        PRES: [valuesOf('air_pressure_at_mean_sea_level'), (hpa) => hpa * 100],
        ATMP: [valuesOf('air_temperature'), kelvin],
        WTMP: [valuesOf('sea_water_temperature'), kelvin],
        DEWP: [valuesOf('dew_point_temperature'), kelvin],
        PTDY: [valuesOf('air_pressure_change_in_3_hours'), (hpa) => hpa * 100],
      };

      const errors = rows.flatMap((cells) => {
        const time = Date.parse(`${cells.slice(0, 3).join('-')}T${cells[3]}:${cells[4]}Z`) / 1000;

        return cells.flatMap((cell, index) => {
          if (index < 5 || cell === 'MM') return [];

          const [stored, convert] = columns[names[index]!]!;
          return [Math.abs(stored.get(time)! - convert(Number(cell)))];
        });
      });
      const returned = Object.values(series.parameter_obs.values).flat();

      expect(errors.filter((error) => !(error <= 1e-6))).toEqual([]);
      expect(returned.filter((value) => value !== null)).toHaveLength(errors.length);
      expect(errors.length).toBeGreaterThan(30_000);
    } finally {
      await scene.close();
    }
  });
});
