import { barName, sampleFacts, toBars } from './bars';
import { axisTop, clampStart, indexAfterKey, indexWithin, lastStart, startHolding } from './window';

const NOON = Date.UTC(2024, 6, 1, 12) / 1000;
const VIEWER = { timeZone: 'Pacific/Kiritimati', system: 'metric' } as const;

function sample(changes: object, values: Record<string, number>) {
  const results = Object.entries(values).map(([name, value]) => [name, { value, qartod: 1 }]);
  const unknown = { depth_min: null, depth_max: null, size_frac_up: null };

  return {
    timestamp: NOON,
    depth: 1,
    ...unknown,
    ...changes,
    results: Object.fromEntries(results),
  };
}

it('has a bar for each sample of the kind, and tells depths apart only where a visit has several', () => {
  const samples = [
    sample({ date_only: true }, { diatoms_abundance: 100, microcystin: 1 }),
    sample({ date_only: true, depth: 8 }, { diatoms_abundance: 100 }),
  ];
  const names = (kind) => toBars(samples, { kind, chosen: null }, VIEWER).map(barName);

  expect(names('organism')).toEqual(['Jul 1, 2024, 1 m', 'Jul 1, 2024, 8 m']);
  expect(names('toxin')).toEqual(['Jul 1, 2024']);
});

it('stacks by name, with the highlighted organism first and Other last', () => {
  const samples = [
    sample(
      {},
      {
        planktothrix_abundance: 70,
        diatoms_abundance: 29,
        lyngbya_abundance: 0.6,
        anabaena_abundance: 0.4,
      },
    ),
  ];
  const stack = (chosen) =>
    toBars(samples, { kind: 'organism', chosen }, VIEWER)[0].slices.map(({ name }) => name);

  expect(stack(null)).toEqual(['diatoms', 'planktothrix', 'other']);
  expect(stack('lyngbya')).toEqual(['lyngbya', 'diatoms', 'planktothrix', 'other']);
});

it("gives the known details in the viewer's units", () => {
  expect(sampleFacts(sample({ depth_min: 0, size_frac_up: 0.22 }, {}), 'imperial')).toEqual([
    ['Depth', '3 ft'],
    ['Min depth', 'Surface'],
    ['Pore size', '0.22 µm'],
  ]);
});

it('keeps a window of 15 within the samples, and moves it as little as it must', () => {
  expect([lastStart(3), lastStart(15), lastStart(40)]).toEqual([0, 0, 25]);
  expect([-15, 7, 30].map((start) => clampStart(start, 40))).toEqual([0, 7, 25]);
  expect([9, 10, 24, 25].map((index) => startHolding(10, index))).toEqual([9, 10, 10, 11]);
});

it('steps through the samples by key, and stops at the ends', () => {
  const keys = ['ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown', 'Home', 'End', 'a'];

  expect(keys.map((key) => indexAfterKey(key, 5, 40))).toEqual([4, 6, 0, 20, 0, 39, undefined]);
});

it('fits the axis to abundances that make up only a little of a sample, or too much', () => {
  expect([0.5, 3, 55, 99, 100.02, 130].map(axisTop)).toEqual([1, 4, 60, 100, 100, 140]);
});

test('a slid window stays where it was put, and takes the selection along', () => {
  for (let start = 0; start <= lastStart(38); start += 1) {
    for (const index of [0, 20, 37])
      expect(startHolding(start, indexWithin(start, index))).toBe(start);
  }
  expect(indexWithin(10, 20)).toBe(20);
});
