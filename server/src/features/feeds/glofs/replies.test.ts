import fc from 'fast-check';
import { all } from '../../../infra/netcdf/dataset';
import type { TestFile } from '../../../infra/netcdf/testing/write';
import { readCatalog, type ListedFile } from './catalog';
import { readDods } from './opendap-data';
import { readDas, readDds } from './opendap-text';
import { planRuns } from './plan';
import { das, dods } from './testing/dap';

const DAY = Date.UTC(2026, 6, 1) / 1000;

const replies = fc
  .dictionary(
    fc.constantFrom('u', 'temp', 'nv', 'time'),
    fc.tuple(
      fc.constantFrom('short', 'int', 'float', 'double'),
      fc.array(fc.integer({ min: -30_000, max: 30_000 }), { minLength: 1 }),
    ),
    { minKeys: 1 },
  )
  .map((arrays) => {
    const file: TestFile = { dimensions: {}, variables: {} };

    for (const [name, [type, values]] of Object.entries(arrays)) {
      file.dimensions[name] = values.length;
      file.variables[name] = { type, values, dimensions: [name] };
    }
    const slices = Object.entries(file.dimensions).map(([name, size]) => ({
      name,
      spans: [all(size)],
    }));
    return { file, body: dods(file, slices) };
  });

test('data reads back in any order and type, and is refused if cut anywhere', () => {
  fc.assert(
    fc.property(replies, fc.nat(), ({ file, body }, cut) => {
      expect([...readDods(body)].map(([name, values]) => [name, [...values]])).toEqual(
        Object.entries(file.variables).map(([name, { values }]) => [name, values]),
      );
      expect(() => readDods(body.subarray(0, cut % body.length))).toThrow(
        /cut short|no OPeNDAP data/,
      );
    }),
  );
});

test('attributes read back whatever text stands beside them', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'{};,"\\ a') }),
      fc.integer(),
      (history, fill) => {
        const attributes = { history, units: 'days since 2015-01-01', _FillValue: fill };
        const text = das({
          dimensions: {},
          variables: { time: { dimensions: [], values: [], attributes } },
        });

        expect(readDas(text).get('time')).toMatchObject({
          units: attributes.units,
          _FillValue: fill,
        });
      },
    ),
  );
});

test("a description's grids, scalars and strings are read", () => {
  const text = `Dataset {
    Int32 nprocs;
    String Times[time = 1];
    Grid { ARRAY: Float32 zeta[time = 1][node = 6106]; MAPS: Float64 time[time = 1]; } zeta;
  } NOAA/LEOFS/MODELS/2026/07/01/leofs.t00z.20260701.fields.f000.nc;`;

  expect(readDds(text).map(({ name, shape }) => `${name} ${shape}`)).toEqual([
    'nprocs ',
    'Times 1',
    'zeta 1,6106',
    'time 1',
  ]);
});

test.each([readDds, readDas, (text: string) => readDods(Buffer.from(text))])(
  "a server's error is passed on",
  (read) => {
    expect(() => read('Error {\n code = 500;\n message = "Request too big";\n};')).toThrow(
      'Request too big',
    );
  },
);

test('a catalogue gives each fields file once, with its hour, and is refused if cut', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('00', '06', '12', '18'),
      fc.nat(120),
      fc.nat(),
      (cycle, hour, cut) => {
        const names = [
          `fields.f${String(hour).padStart(3, '0')}`,
          'fields.n002',
          'regulargrid.f001',
          'stations.forecast',
        ].map((kind) => `leofs.t${cycle}z.20260701.${kind}.nc`);
        const text = `<catalog>${names.map((name) => `<dataset name="${name}" urlPath="a/${name}"/>`).join('')}</catalog>`;

        expect(
          readCatalog(text, 'leofs', DAY).map(({ time }) => (time - DAY) / 3600 - Number(cycle)),
        ).toEqual([hour, -4]);
        expect(() => readCatalog(text.slice(0, cut % text.length), 'leofs', DAY)).toThrow('whole');
      },
    ),
  );
});

test('a first start covers every even hour from the retention to five days ahead, once', () => {
  const file = (cycle: number, hours: number, isNowcast: boolean): ListedFile => ({
    path: '',
    cycle,
    time: cycle + hours * 3600,
    isNowcast,
  });
  const listed = Array.from({ length: 21 }, (_, back) => DAY - back * 6 * 3600).flatMap((cycle) => [
    ...Array.from({ length: 7 }, (_, hour) => file(cycle, hour - 6, true)),
    ...Array.from({ length: 121 }, (_, hour) => file(cycle, hour, false)),
  ]);
  const runs = planRuns('leofs', listed, [], { oldest: DAY - 96 * 3600, forecastHours: 120 });
  const hours = runs
    .toReversed()
    .flatMap(({ files }) => files.map(({ time }) => (time - DAY) / 3600));

  expect(hours).toEqual(Array.from({ length: 109 }, (_, step) => 2 * step - 96));
});
