import fc from 'fast-check';
import { dayAt, formatDay, parseDay } from './dates';
import { dateProblem, describeFilter, filterParameters, readFilter } from './filter';
import { toPinSample, UNLISTED_COLOR } from './pin-sample';

const TODAY = '2026-07-04';
const DEFAULTS = { kind: 'organism', name: null, startDate: '2010-01-01', endDate: TODAY };

const read = (search: string, hasToxins = true) =>
  readFilter(new URLSearchParams(search), TODAY, hasToxins);

it.each([
  ['07-04-26', '2026-07-04'],
  [' 7/4/2026 ', '2026-07-04'],
  ['070499', '1999-07-04'],
  ['2026-07-04', '2026-07-04'],
  ['02-30-24', null],
  ['13-01-24', null],
  ['07-04-202', null],
  ['', null],
])('reads the date %j as %s', (text, day) => {
  expect(parseDay(text)).toBe(day);
});

it('reads back any day that it wrote', () => {
  const days = fc.date({
    min: new Date('1900-01-01'),
    max: new Date('2099-12-31'),
    noInvalidDate: true,
  });

  fc.assert(
    fc.property(days, (date) => {
      const day = date.toJSON().slice(0, 10);

      expect(parseDay(formatDay(day))).toBe(day);
    }),
  );
});

it("takes today from the viewer's zone", () => {
  expect(dayAt(Date.parse('2026-07-05T02:00Z') / 1000, 'America/Detroit')).toBe(TODAY);
});

it.each([
  ['startDate', '2026-07-05', TODAY, 'Start date cannot be in the future.'],
  ['startDate', '2025-01-02', '2025-01-01', 'Start date cannot be after the end date.'],
  ['endDate', '2025-01-01', '2026-07-05', 'End date cannot be in the future.'],
  ['endDate', '2025-01-02', '2025-01-01', 'End date cannot be before the start date.'],
  ['endDate', TODAY, TODAY, null],
] as const)('judges the %s of %s to %s', (field, startDate, endDate, problem) => {
  expect(dateProblem(field, { startDate, endDate }, TODAY)).toBe(problem);
});

it.each([
  '',
  'omics=constructor',
  'omics_start=2026-07-05',
  'omics_end=2026-07-05',
  'omics_end=2009-12-31',
  'omics_start=2024-02-30&omics_end=soon',
])('falls back to the defaults for ?%s', (search) => {
  expect(read(search)).toEqual(DEFAULTS);
});

it('offers toxins only where the brand does', () => {
  expect(read('omics=saxitoxin')).toMatchObject({ kind: 'toxin', name: 'saxitoxin' });
  expect(read('omics=saxitoxin', false)).toEqual(DEFAULTS);
});

it('writes only what differs from the defaults, and sums it up', () => {
  const filter = read('omics=toxin&omics_start=2024-05-01');

  expect(filterParameters(filter, TODAY)).toEqual({
    omics: 'toxin',
    omics_start: '2024-05-01',
    omics_end: null,
  });
  expect(describeFilter(filter)).toBe('All toxins · 05-01-24 to 07-04-26');
});

describe("a site's marker", () => {
  const sample = {
    results: {
      diatoms_abundance: { value: 42.6, qartod: 3 },
      lyngbya_abundance: { value: 0.004, qartod: 1 },
      anabaena_abundance: { value: 400, qartod: 4 },
      microcystin: { value: 0.1, qualifier: '<', qartod: 1 },
    },
  };

  it.each([
    ['organism', 'diatoms', '43%', true],
    ['organism', 'lyngbya', '<0.01%', false],
    ['organism', 'anabaena', undefined, undefined],
    ['organism', null, undefined, undefined],
    ['toxin', 'microcystin', '<0.1 µg/L', false],
  ])('labels the %s %s with %s', (kind, name, percent, isUnconfirmed) => {
    const pin = toPinSample(sample, { kind, name });

    expect([pin.percent, pin.isUnconfirmed]).toEqual([percent, isUnconfirmed]);
  });

  it('leaves blank the part of the ring that was not identified', () => {
    expect(toPinSample(sample, DEFAULTS).slices.at(-1)).toEqual({
      color: UNLISTED_COLOR,
      share: expect.closeTo(57.396),
    });
  });
});
