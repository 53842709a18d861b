import fc from 'fast-check';
import { inMemory } from '../../../infra/netcdf/testing/in-memory';
import type { TestFile } from '../../../infra/netcdf/testing/write';
import { cycleInName } from '../import/group-files';
import { BOXES, modelFile } from '../testing/model-file';
import { identifyModel } from './identify';
import { meshSizeIn, readMesh } from './mesh';
import { readAxes, readSurface } from './surface';
import { readTime } from './times';

const NOON = Date.UTC(2026, 6, 1, 12) / 1000;

async function read(change: (variables: TestFile['variables']) => unknown, box = BOXES.leofs) {
  const file = modelFile({ times: [NOON], box });

  change(file.variables);
  const dataset = inMemory(file);

  identifyModel(await readMesh(dataset));
  return readSurface(dataset, meshSizeIn(dataset), { step: 0, ...(await readAxes(dataset)) });
}

test('a time reads back to the hour from any unit, origin and zone, even in 32 bits', () => {
  const units = fc.constantFrom(['seconds', 1], ['minutes', 60], ['Hours', 3600], ['days', 86_400]);
  const origins = fc.constantFrom(
    ['2015-01-01 00:00:00', '2015-01-01T00:00Z'],
    ['2018-1-1', '2018-01-01T00:00Z'],
    ['1970-01-01T00:00:00Z', '1970-01-01T00:00Z'],
    ['1858-11-17 00:00:00.0 UTC', '1858-11-17T00:00Z'],
    ['2016-01-01 0:00:00 0:00', '2016-01-01T00:00Z'],
    ['2020-06-01 06:30 -05:00', '2020-06-01T11:30Z'],
  );

  fc.assert(
    fc.property(units, origins, fc.nat(50_000), ([unit, seconds], [origin, iso], hours) => {
      const time = NOON + hours * 3600;
      const value = Math.fround((time - Date.parse(iso) / 1000) / seconds);

      expect(readTime(value, `${unit} since ${origin}`)).toBe(time);
    }),
  );
});

test.each([
  ['leofs.t06z.20260701.fields.f001.nc', '2026-07-01T06:00Z'],
  ['/in/nos.leofs.fields.n003.20220720.t18z.nc', '2022-07-20T18:00Z'],
  ['erie.nc', undefined],
])('the cycle of %s is %s', (name, iso) => {
  expect(cycleInName(name)).toBe(iso && Date.parse(iso) / 1000);
});

test('kelvin is converted, and a wild value or an empty wind is missing', async () => {
  const surface = await read(({ temp, uwind_speed }) => {
    temp.attributes = { units: 'K' };
    temp.values = temp.values.map((celsius, at) => (at === 50 ? -99_999 : celsius + 273.15));
    uwind_speed.values.fill(9.97e36);
  });

  expect([...surface.temp!.subarray(0, 2)]).toEqual([10, NaN]);
  expect(surface.windU).toBeUndefined();
});

test.each<[string, (variables: TestFile['variables']) => unknown]>([
  ['no triangles', (variables) => delete variables.nv],
  ['no variable temp', (variables) => delete variables.temp],
  ['no siglay', (variables) => delete variables.siglay],
  ['no surface layer', ({ siglay }) => siglay.values.fill(-0.9)],
  ['not from 1 to 49', ({ nv }) => (nv.values[5] = 0)],
  ['its u is in cm/s', ({ u }) => (u.attributes = { units: 'cm/s' })],
  ['its temp is in degF', ({ temp }) => (temp.attributes = { units: 'degF' })],
  ['its time is in "steps"', ({ time }) => (time.attributes = { units: 'steps' })],
  ['72 triangles', ({ u }) => (u.dimensions = ['time', 'siglay', 'node'])],
  ['not of one of the Great Lakes', ({ lat }) => (lat.values[3] = NaN)],
])('a file is refused with "%s"', (cause, change) => expect(read(change)).rejects.toThrow(cause));

test("another sea's mesh is refused", () =>
  expect(read(() => undefined, BOXES.atlantic)).rejects.toThrow('Great Lakes'));
