import { temperatureColor } from '@tern/shared/domain';
import { buildLegend } from './legend';
import { QUANTITIES } from './quantities';
import { depthScale, forecastScale } from './scales';

const UNITS = {
  '°C': { scale: 1, offset: 273.15 },
  '°F': { scale: 5 / 9, offset: (459.67 * 5) / 9 },
  kt: { scale: 1852 / 3600, offset: 0 },
  'cm/s': { scale: 0.01, offset: 0 },
};

const legendOf = (overlay, isMobile, symbol) =>
  buildLegend(QUANTITIES[overlay], forecastScale(overlay, isMobile), { symbol, ...UNITS[symbol] });
const ticksOf = ({ ticks }) => ticks.map(({ label }) => label).join(' ');

test.each([
  ['surface_water_temperature', false, '°F', '32 44 51 60 67 74 85'],
  ['surface_water_temperature', false, '°C', '0 6.5 10.5 15.5 19.5 23.5 29.5'],
  ['surface_water_temperature', true, '°C', '0 5.5 10.5 15.5 20.5 25.5 29.5'],
  ['water_current', false, 'kt', '0 0.4 0.8 1.2 1.6 1.9 2.5+'],
  ['water_current', true, 'cm/s', '0 20 40 60 80 100 120+'],
  ['wind_current', false, 'kt', '0 6 10 14 17 21 25+'],
  ['wind_current', true, 'kt', '0 6 12 17 23 27 31+'],
])('%s (phone: %p) in %s', (overlay, isMobile, symbol, expected) => {
  expect(ticksOf(legendOf(overlay, isMobile, symbol))).toBe(expected);
});

test('the colour after a tick is that of water at its temperature', () => {
  const { colors, ticks } = legendOf('surface_water_temperature', false, '°C');

  expect(colors[Math.round(ticks[3].share * colors.length)]).toBe(temperatureColor(288.65));
});

test.each([
  ['water_current', false],
  ['water_current', true],
  ['wind_current', false],
  ['wind_current', true],
])('%s (phone: %p) beyond the top has the legend’s last colour', (overlay, isMobile) => {
  const { top, colorOf } = forecastScale(overlay, isMobile);

  expect(colorOf(2 * top)).toBe(legendOf(overlay, isMobile, 'kt').colors.at(-1));
});

test.each([
  [406, 0.3048, '0 300 600 900 1200 1500'],
  [406, 1, '0 100 200 300 400 500'],
  [64, 1, '0 20 40 60 80'],
])('depths to %i m have round ticks in a unit of %d m', (deepest, scale, expected) => {
  expect(
    ticksOf(buildLegend({ offset: 0 }, depthScale(deepest, scale), { scale, offset: 0 })),
  ).toBe(expected);
});
