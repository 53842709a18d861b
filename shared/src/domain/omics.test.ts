import { findingsOf, formatPercent, slicesOf, type OmicsResults } from './omics';

function results(values: Record<string, number | object>): OmicsResults {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      { parameter_id: 1, qartod: 1, ...(typeof value === 'number' ? { value } : value) },
    ]),
  ) as OmicsResults;
}

const shares = (found: { label: string; percent: number | null }[]) =>
  found.map(({ label, percent }) => [label, percent]);

const bloom = findingsOf(
  results({
    diatoms_abundance: 1,
    microcystis_abundance: 60,
    microcystis_count: 125_300,
    lyngbya_abundance: 0.5,
    dreissenid_mussels_abundance: 0.25,
    anabaena_abundance: 0.0001,
    cyanobium_abundance: 0,
  }),
  'organism',
);

it('keeps abundances as reported, most first, and drops those of 0.0001 or less', () => {
  expect(shares(bloom)).toEqual([
    ['Microcystis', 60],
    ['Diatoms', 1],
    ['Lyngbya', 0.5],
    ['Dreissenid mussels', 0.25],
  ]);
  expect(bloom.map(({ amount }) => amount)).toEqual(['125,300 cells/mL', null, null, null]);
});

it('merges slices under 1% into Other, except the one that is filtered for', () => {
  expect(shares(slicesOf(bloom)).slice(1)).toEqual([
    ['Diatoms', 1],
    ['Other', 0.75],
  ]);
  expect(shares(slicesOf(bloom, 'lyngbya')).slice(2)).toEqual([
    ['Lyngbya', 0.5],
    ['Other', 0.25],
  ]);
});

it('shares out the counts of a sample that has no abundances', () => {
  expect(shares(findingsOf(results({ diatoms_count: 30, lyngbya_count: 10 }), 'organism'))).toEqual(
    [
      ['Diatoms', 75],
      ['Lyngbya', 25],
    ],
  );
});

it('gives no share to a toxin below detection, a failed reading, or a part of a total', () => {
  const found = findingsOf(
    results({
      microcystin: 3,
      dissolved_microcystin: 2,
      anatoxin_a: 1,
      saxitoxin: { value: 0.1, qualifier: '<' },
      cylindrospermopsin: { value: 1e6, qartod: 4 },
    }),
    'toxin',
  );

  expect(shares(slicesOf(found))).toEqual([
    ['Microcystin', 75],
    ['Anatoxin-a', 25],
  ]);
  expect(found.find(({ name }) => name === 'saxitoxin')).toMatchObject({
    percent: null,
    amount: '<0.1 µg/L',
  });
});

it("shares out microcystin's fractions where there is no total", () => {
  const found = findingsOf(
    results({ particulate_microcystin: 4, dissolved_microcystin: 1 }),
    'toxin',
  );

  expect(found.map(({ percent }) => percent)).toEqual([80, 20]);
});

it.each([
  [0.009, 2, '<0.01%'],
  [0.01, 2, '0.01%'],
  [42.105, 2, '42.11%'],
  [42.6, 0, '43%'],
  [0.4, 0, '0.40%'],
])('writes %d with %d decimals as %s', (percent, decimals, text) => {
  expect(formatPercent(percent, decimals)).toBe(text);
});
