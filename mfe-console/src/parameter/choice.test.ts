import { chosenReadings, colorIndexes, describeSources } from './choice';
import { nameDepths, readDepthRange, sliderEnd, withinRange } from './depth-range';
import { windPair } from './wind/pair';

const reading = (parameter_id, standard_name, depth, configuration = {}) => ({
  name: standard_name,
  parameter: { parameter_id, standard_name, depth, profiling: false },
  configuration,
});
const WATER = [0, 5, 10].map((depth, index) => reading(index + 1, 'water', depth));
const SPEED = reading(4, 'wind_speed', null, { direction_standard_name: 'wind_from_direction' });
const DIRECTION = reading(5, 'wind_from_direction', null, { sense: 'from' });
const ALL = [...WATER, SPEED, DIRECTION];

test("the page's own quantity comes first and is never missing, and unknown ids are passed over", () => {
  expect(chosenReadings('4,3,3,99,x', WATER[0], ALL)).toEqual([WATER[2], SPEED]);
  expect(chosenReadings('4', WATER[0], ALL)).toEqual([WATER[0], SPEED]);
});

test('a series is named by what tells it from the others', () => {
  const names = (chosen) =>
    describeSources(chosen, ALL, 'metric').map(({ label, detail }) => [label, detail]);

  expect(names(WATER).flat().filter(Boolean)).toEqual(['Surface', '5 m', '10 m']);
  expect(names([WATER[1], SPEED])).toEqual([
    ['water', '5 m'],
    ['wind_speed', undefined],
  ]);
});

test("the wind's speed and its direction both have the rose, and nothing else has", () => {
  const pair = { speed: SPEED, direction: DIRECTION };

  expect([SPEED, DIRECTION, WATER[0]].map((one) => windPair(one, ALL))).toEqual([
    pair,
    pair,
    undefined,
  ]);
  expect(windPair(SPEED, [SPEED])).toBeUndefined();
});

test('a depth range includes depth 0, and the sensor whose chip names its end', () => {
  expect(withinRange(WATER, { minDepth: 0, maxDepth: 4.88 }, 'imperial')).toEqual(
    WATER.slice(0, 2),
  );
  expect(withinRange(WATER, { minDepth: 0, maxDepth: 4.88 }, 'metric')).toEqual([WATER[0]]);
});

test.each([
  ['6', '5', /may not exceed/],
  ['-1', '5', /zero or more/],
  ['', '5', /must be a number/],
  ['1', 'deep', /must be a number/],
])('the depths %p to %p are refused', (min, max, cause) => {
  expect(readDepthRange(min, max)).toEqual({ problem: expect.stringMatching(cause) });
});

test('a depth keeps its colour as others come and go', () => {
  expect(colorIndexes([WATER[2]], WATER)).toEqual([2]);
  expect(colorIndexes([WATER[2], WATER[0], SPEED], WATER)).toEqual([2, 0, 3]);
  expect(colorIndexes([...WATER, SPEED], WATER)).toEqual([0, 1, 2, 3]);
});

test.each(['imperial', 'metric'] as const)(
  'the whole %s range holds the deepest sensor',
  (system) => {
    for (const depth of [0.4, 5, 25, 25.44]) {
      const range = { minDepth: 0, maxDepth: sliderEnd(depth, false, system) };

      expect(withinRange([reading(1, 'water', depth)], range, system)).toHaveLength(1);
    }
    expect(sliderEnd(25, false, 'imperial') / 0.3048).toBeCloseTo(82);
  },
);

test("a phone's depth button says what is drawn", () => {
  const name = (chosen, range) => nameDepths(chosen, WATER, range, 'metric');

  expect([[WATER[1]], WATER.slice(1), WATER].map((chosen) => name(chosen))).toEqual([
    '5 m',
    '2 depths',
    'All depths',
  ]);
  expect(name(WATER, { minDepth: 0, maxDepth: 12 })).toBe('Surface to 12 m');
});
