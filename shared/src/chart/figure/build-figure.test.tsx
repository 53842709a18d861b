import fc from 'fast-check';
import { START, STEP, UNITS, figureOf, panelsOf, seriesOf } from '../testing/series';
import { describeSeries, readoutAt, speakReadout } from './readout';

const repeat = (value, count) => Array(count).fill(value);
const texts = (figure) => figure.layout.annotations.map(({ text }) => text);
const spoken = (series, index) =>
  speakReadout(readoutAt(panelsOf(series)[0], START + index * STEP, 'metric'));

describe('gaps', () => {
  const holed = [1, 2, ...repeat(null, 35), 3, 4];

  test('a six-hour hole breaks the line, and is hatched and labelled', () => {
    const figure = figureOf([seriesOf(holed)]);

    expect(figure.trace('line').y).toEqual([1, 2, null, 3, 4]);
    expect(figure.trace('holes').x).toEqual([
      START + STEP,
      START + STEP,
      START + 37 * STEP,
      START + 37 * STEP,
      null,
    ]);
    expect(texts(figure)).toEqual(['No data, 6 h']);
  });

  test('a hole that another series covers is not hatched', () => {
    const figure = figureOf([seriesOf(holed), seriesOf(repeat(5, 39), { parameterId: 2 })]);

    expect(figure.trace('line').y).toContain(null);
    expect(figure.trace('holes')).toBeUndefined();
  });

  test('a lone reading between long lines is a dot', () => {
    const figure = figureOf([
      seriesOf([...repeat(1, 30), ...repeat(null, 5), 2, ...repeat(null, 5), ...repeat(1, 30)]),
    ]);

    expect(figure.trace('dots').y).toEqual([2]);
    expect(figure.trace('line').y).not.toContain(2);
  });

  test('silence up to now is a hole, and the future is not', () => {
    const nowSeconds = START + 60 * STEP;
    const [panel] = panelsOf([seriesOf([1, 2, 3])], {
      nowSeconds,
      window: { start: START, end: START + 144 * STEP },
    });

    expect(panel.holes).toEqual([{ start: START + 2 * STEP, end: nowSeconds, label: 'No data' }]);
  });

  test('winters of about the same length are hatched alike', () => {
    const season = repeat(1, 200);
    const readings = [...season, ...repeat(null, 80), ...season, ...repeat(null, 100), ...season];

    expect(
      figureOf([seriesOf(readings)]).data.filter(({ meta }) => meta.role === 'holes'),
    ).toHaveLength(1);
  });

  test('of two labels that would collide, the longer hole keeps its own', () => {
    const readings = [
      ...repeat(1, 200),
      ...repeat(null, 5),
      1,
      ...repeat(null, 11),
      ...repeat(1, 200),
    ];

    expect(texts(figureOf([seriesOf(readings)]))).toEqual(['No data, 2 h']);
  });
});

describe('flags and limits', () => {
  test('a failed reading stands at the edge, outside the line, and keeps its value in the tooltip', () => {
    const series = [seriesOf([1, 2, { value: 30, flag: 4 }, 2, 1])];
    const figure = figureOf(series);
    const [, top] = figure.layout.yaxis.range;

    expect(top).toBeLessThan(2.5);
    expect(figure.trace('line').y).toEqual([1, 2, null, 2, 1]);
    expect(figure.trace('fail').y).toEqual([top]);
    expect(spoken(series, 2)).toMatch(/30\.00 m, Fail$/);
    expect(describeSeries(series[0], 'UTC')).toContain('Highest 2.00 m');
  });

  test('a suspect reading stays in the line, and is marked', () => {
    const figure = figureOf([seriesOf([1, { value: 9, flag: 3 }, 1])]);

    expect(figure.trace('line').y).toEqual([1, 9, 1]);
    expect(figure.trace('suspect').y).toEqual([9]);
  });

  test('<0.1 is never drawn or read out as a measurement of 0.1', () => {
    const series = [
      seriesOf([0.5, 0.4, { value: 0.1, qualifier: '<' }, 0.3], { unit: UNITS.toxin }),
    ];
    const figure = figureOf(series);

    expect(figure.trace('line').y).toEqual([0.5, 0.4]);
    expect(figure.trace('dots').y).not.toContain(0.1);
    expect(figure.trace('below').y).toEqual([0.1]);
    expect(spoken(series, 2)).toMatch(/<0\.1 µg\/L, Below limit$/);
  });
});

describe('values', () => {
  test('19.5 m/s is 37.90 kt in the line, on the axis and in the tooltip', () => {
    const series = [seriesOf([0, 19.5], { unit: UNITS.knots })];
    const figure = figureOf(series);

    expect(figure.trace('line').y).toEqual([0, expect.closeTo(37.905, 3)]);
    expect(figure.layout.yaxis.ticktext).toEqual(
      figure.layout.yaxis.tickvals.map((knots) => `${knots} kt`),
    );
    expect(figure.layout.yaxis.tickvals.at(-1)).toBe(40);
    expect(spoken(series, 0)).toContain('0.00 kt');
    expect(spoken(series, 1)).toContain('37.90 kt');
  });

  test.each(['from', 'toward'])('directions (%s) are points on a compass axis', (sense) => {
    const series = [seriesOf([349, 360, 0, ...repeat(5, 50)], { unit: UNITS.degree, sense })];
    const figure = figureOf(series);

    expect(figure.trace('line')).toBeUndefined();
    expect(figure.trace('dots').y.slice(0, 3)).toEqual([349, 360, 0]);
    expect(figure.layout.yaxis.ticktext).toEqual([...'NESWN'].map((point) => `${sense} ${point}`));
    expect(spoken(series, 0)).toContain(`349° ${sense} N`);
  });

  test('a profile is not joined, as its readings come from changing depths', () => {
    const series = [seriesOf([{ value: 1, depthMeters: 5 }, 2], { isProfile: true })];

    expect(figureOf(series).trace('line')).toBeUndefined();
    expect(spoken(series, 0)).toMatch(/1\.00 m, 5 m$/);
  });

  test('the axis holds every trusted reading, under labels that all differ', () => {
    const value = fc.integer({ min: -1e7, max: 1e7 }).map((whole) => whole / 1000);

    fc.assert(
      fc.property(fc.array(value, { minLength: 1, maxLength: 5 }), (values) => {
        const { range, ticks } = panelsOf([seriesOf(values)])[0].axis;

        expect(range[0]).toBeLessThanOrEqual(Math.min(...values));
        expect(range[1]).toBeGreaterThan(Math.max(...values));
        expect(ticks.length).toBeGreaterThanOrEqual(2);
        expect(new Set(ticks.map(({ text }) => text)).size).toBe(ticks.length);
      }),
    );
  });
});

describe('several series', () => {
  test('each unit gets a panel, and their time axes line up', () => {
    const panels = panelsOf([
      seriesOf([1, 2]),
      seriesOf([100, 200], { unit: UNITS.knots }),
      seriesOf([3, 4]),
    ]);

    expect(panels.map(({ series }) => series.length)).toEqual([2, 1]);
    expect(panels[0].frame).toEqual(panels[1].frame);
  });

  test('labels of lines that end together do not cover each other', () => {
    const series = ['1 m', '2 m', '3 m'].map((label) => seriesOf([9, 1], { label }));
    const { annotations, height, margin } = figureOf(series).layout;
    const pixels = annotations.map(({ y }) => y * (height - margin.t - margin.b));

    expect(pixels[0] - pixels[1]).toBeCloseTo(15);
    expect(pixels[1] - pixels[2]).toBeCloseTo(15);
  });

  test("a user's text reaches Plotly escaped", () => {
    const figure = figureOf([seriesOf([1, 2], { label: '<b>x</b>', detail: '&lt;' })]);

    expect(texts(figure)).toEqual(['<b>&lt;b&gt;x&lt;/b&gt;</b><br>&amp;lt;']);
    expect(figure.trace('line').name).not.toContain('<');
  });

  test('the tooltip leaves out a series that has no reading near the instant', () => {
    const series = [
      seriesOf(repeat(1, 20)),
      seriesOf([2, ...repeat(null, 18), 2], { label: '5 m' }),
    ];

    expect(spoken(series, 0)).toContain('5 m 2.00 m');
    expect(spoken(series, 1)).not.toContain('5 m');
  });
});

test('bars stand on zero, and leave out failed readings and limits', () => {
  const readings = [20, { value: 90, flag: 4 }, { value: 20, qualifier: '<' }, 21];
  const figure = figureOf([seriesOf(readings)], { showsBars: true });

  expect(figure.trace('bars').y).toEqual([20, 21]);
  expect(figure.trace('line')).toBeUndefined();
  expect(figure.layout.yaxis.range[0]).toBe(0);
});

test('a failed reading is labelled with its cause', () => {
  const failures = new Map([[START + STEP, 'spike']]);

  expect(texts(figureOf([seriesOf([1, { value: 9, flag: 4 }, 1], { failures })]))).toEqual([
    'Flagged: spike',
  ]);
});

test('winds of 355°, 5° and 15° make one arrow from N, which points south', () => {
  const series = seriesOf(repeat(3, 300), {
    direction: { parameterId: 2, sense: 'from' },
    bearings: seriesOf([355, 5, 15]).points,
  });
  const [arrow, ...words] = figureOf([series]).layout.annotations;

  // `ay` is where the tail lies, in pixels down from the head.
  expect(arrow.ay).toBeLessThan(-17);
  expect(words.map(({ text }) => text)).toEqual(['N', 'from']);
  expect(spoken([series], 2)).toMatch(/3\.00 m, from NNE$/);
});

test('the line stays where it is when its arrows come', () => {
  const rangeWith = (bearings) =>
    figureOf([seriesOf([1, 5, 3], { direction: { parameterId: 2, sense: 'from' }, bearings })])
      .layout.yaxis.range;

  expect(rangeWith([])).toEqual(rangeWith(seriesOf([355, 5, 15]).points));
});

test("a profile's dots darken with depth", () => {
  const readings = [0, 40].map((depthMeters) => ({ value: 1, depthMeters }));

  expect(figureOf([seriesOf(readings, { isProfile: true })]).trace('dots').marker.color).toEqual([
    '#A9D0E2',
    '#14346B',
  ]);
});

test('no arrow stands over a hole, and the hatch stops below the arrows', () => {
  const readings = [...repeat(3, 101), ...repeat(null, 60), ...repeat(3, 100)];
  const series = seriesOf(readings, {
    direction: { parameterId: 2, sense: 'from' },
    bearings: seriesOf(readings).points,
  });
  const figure = figureOf([series]);
  const [[from, to]] = series.gaps;
  const arrows = figure.layout.annotations.filter(({ arrowhead }) => arrowhead);

  expect(arrows.length).toBeGreaterThan(10);
  expect(arrows.filter(({ x }) => from < x && x < to)).toEqual([]);
  expect(Math.max(...figure.trace('holes').y)).toBeLessThan(figure.layout.yaxis.range[1]);
});
