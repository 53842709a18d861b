import fc from 'fast-check';
import { readActiveStations, readStationTable } from './station-lists';

const escaped = (text: string) => text.replace(/[^\w ]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const thousandths = (limit: number) =>
  fc.integer({ min: -limit * 1000, max: limit * 1000 }).map((value) => value / 1000);

const anyStations = fc.array(
  fc.record({
    id: fc.stringMatching(/^[A-Z0-9]{5}$/),
    name: fc.stringMatching(/^[!-~]{1,8}( [!-~]{1,8}){0,3}$/),
    lat: thousandths(90),
    lon: thousandths(180),
  }),
  { minLength: 1 },
);

it('reads back any station table, by its header', () => {
  fc.assert(
    fc.property(anyStations, (stations) => {
      const lines = stations.map(({ id, name, lat, lon }) => {
        const place = `${Math.abs(lat)} ${lat < 0 ? 'S' : 'N'} ${Math.abs(lon)} ${lon < 0 ? 'W' : 'E'} (1&#176;)`;

        return `${place}|${escaped(name)}|${id.toLowerCase()}|N|Buoy\n`;
      });
      const text = `# LOCATION | NAME | STATION_ID | OWNER | TTYPE\n#\n${lines.join('')}`;

      expect(readStationTable(text)).toMatchObject(stations);
    }),
  );
});

it('reads back any list of active stations, and refuses it when it is cut short', () => {
  fc.assert(
    fc.property(anyStations, fc.nat(), (stations, cut) => {
      const tags = stations.map(
        ({ id, name, lat, lon }) =>
          `<station id="${id}" name="${escaped(name)}" lat="${lat}" lon="${lon}"/>`,
      );
      const text = `<?xml version="1.0"?><stations>${tags.join('\n')}</stations>`;

      expect(readActiveStations(text)).toMatchObject(stations);
      expect(() => readActiveStations(text.slice(0, cut % text.length))).toThrow();
    }),
  );
});

it('drops markup from names, and stations with no usable id or position', () => {
  const text = [
    '# STATION_ID | OWNER | TTYPE | NAME | LOCATION',
    'tstm4|N|Buoy|<b>Gull</b>  Pier|43.0 N 86.5 W',
    '../x|N|Buoy|Odd|43.0 N 86.5 W',
    'ship1|N|Ship|Afloat|',
    'tstm5|N|Buoy|Lost|93.0 N 86.5 W',
    '',
  ].join('\n');

  expect(readStationTable(text)).toMatchObject([{ id: 'TSTM4', name: 'Gull Pier' }]);
});

it('refuses what is not a list', () => {
  expect(() => readStationTable('Back soon\n')).toThrow('no STATION_ID column');
  expect(() => readActiveStations('<error>Back soon</error>')).toThrow('no station');
});
