import { temperatureColor } from '@tern/shared/domain';
import { samplesAt, valueAtDepth } from './blend';
import { bandOf, colorScale } from './color-scale';

const GRID = {
  timestamps: [0, 100, 200, 300],
  depths: [1, 10, 20],
  values: [
    [22, 24, 24, 24],
    [15, 15, 15, 15],
    [6, 6, null, null],
  ],
  gaps: [[220, 280]],
};
const valueAt = (time, depth) => valueAtDepth(samplesAt(GRID, time), depth);

test('a sensor keeps its own value, and the water between is blended in depth and time', () => {
  expect([1, 10, 20, 15].map((depth) => valueAt(0, depth))).toEqual([22, 15, 6, 10.5]);
  expect(valueAt(50, 1)).toBe(23);
});

test('nothing is made up in a gap, beyond the readings, or beneath a silent bottom sensor', () => {
  expect([valueAt(250, 5), valueAt(301, 5), valueAt(0, 0.5), valueAt(200, 15)]).toEqual(
    Array(4).fill(null),
  );
});

test('a temperature has the colour that it has on the map', () => {
  const kelvins = [273.15, 279.4, 295.1];
  const scale = colorScale({ values: [kelvins] }, true);

  expect(kelvins.map((kelvin) => scale.colors[bandOf(kelvin, scale)])).toEqual(
    kelvins.map(temperatureColor),
  );
});

test('a winter lake within one degree still shows its warmest and coldest water apart', () => {
  const scale = colorScale({ values: [[277.2, 277.6]] }, true);

  expect(bandOf(277.6, scale) - bandOf(277.2, scale)).toBeGreaterThan(8);
});
