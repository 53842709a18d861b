import { explainYears } from '../other-years-note';
import { START, STEP, figureOf, panelsOf, seriesOf } from '../testing/series';
import { withForecasts, withOtherYears } from './companions';
import { readoutAt, speakReadout } from './readout';

const END = START + 48 * STEP;
const MODEL = {
  series: [seriesOf([...Array(10).fill(1), ...Array(28).fill(null), ...Array(10).fill(2)])],
  window: { start: START, end: END },
  nowSeconds: END,
  timeZone: 'America/Detroit',
};
const texts = (figure) => figure.layout.annotations.map(({ text }) => text);

test('a forecast is dashed and labelled, starts at now, and is no hole', () => {
  const points = [-1, 1, 2, 500].map((step) => ({ timestamp: END + step * STEP, value: 9 }));
  const model = withForecasts(MODEL, [{ parameterId: 1, label: 'Forecast', points }]);
  const figure = figureOf(model.series, model);

  expect(figure.trace('forecast')).toMatchObject({
    x: [END + STEP, END + 2 * STEP],
    line: { dash: expect.any(String) },
  });
  expect(figure.layout.xaxis.range).toEqual([START, END + 2 * STEP]);
  expect(figure.layout.yaxis.range[1]).toBeGreaterThan(9);
  expect(texts(figure)).toContain('<b>Forecast</b>');
  expect(panelsOf(model.series, model)[0].holes).toHaveLength(1);
});

describe('other years', () => {
  const timestamps = Array.from({ length: 9 }, (_, hour) => START + hour * 3600);
  const reply = {
    years: [1, 3].map((years_back) => ({
      years_back,
      timestamps,
      values: Array(9).fill(5),
      gaps: [],
    })),
    usual: [0, 1].map((day) => ({ timestamp: START + day * 86_400, low: 4, high: 7, years: 2 })),
  };

  test("stand behind the line, and do not hide this year's hole", () => {
    const model = withOtherYears(MODEL, reply);
    const figure = figureOf(model.series, model);

    expect(figure.data.map(({ meta }) => meta.role).slice(0, 5)).toEqual([
      ...['holes', 'usual'],
      ...['earlier', 'earlier', 'line'],
    ]);
    expect(texts(figure)).toEqual(expect.arrayContaining(['<b>2026</b>', '<b>2025</b>']));
    expect(figure.trace('usual').y).toEqual([7, 7, 4, 4]);
    expect(speakReadout(readoutAt(panelsOf(model.series, model)[0], START, 'metric'))).toMatch(
      /1\.00 m, Usually 4\.00 to 7\.00 m; 2025 5\.00 m; 2023 5\.00 m$/,
    );
  });

  test('say how the range is found, and from how many years', () => {
    expect(explainYears(reply, (back) => `${2026 - back}`)).toMatch(
      /2025, 2023\..*10th to 90th percentile.*from 2 earlier years/,
    );
    expect(explainYears({ ...reply, usual: [] }, String)).toContain('needs 2 earlier years');
    expect(explainYears({ years: [], usual: [] })).toMatch(/^No earlier year/);
  });
});
