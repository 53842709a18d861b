import { brand } from '@tern/shared/contract';
import { START, STEP, UNITS, seriesOf } from '../testing/series';
import { drawPage } from './page';
import { chartFileName } from './shown-chart';

const HOSTILE = '<img onerror="x()"> & Co';
const VIEW = {
  window: { start: START, end: START + 2 * STEP },
  nowSeconds: START,
  timeZone: 'UTC',
};

async function draw(series, fields = {}) {
  const chart = {
    title: HOSTILE,
    model: { ...VIEW, series },
    brand: brand.parse({ name: 'Any', slug: 'any', icons: { logo: 'logo.svg' } }),
    system: 'metric',
    ...fields,
  };
  const drawPanel = async ({ frame }) => `<svg class="panel" height="${frame.height}"/>`;
  const markup = await drawPage(chart, drawPanel, { fontCss: '', logoUrl: undefined });

  return new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
}

const texts = (svg) => [...svg.querySelectorAll('text')].map(({ textContent }) => textContent);

test("is 1184x666 with a header and a legend, in which anyone's text stays text", async () => {
  const svg = await draw([seriesOf([1, { value: 2, flag: 4 }], { label: HOSTILE })]);

  expect(svg.getAttribute('viewBox')).toBe('0 0 1184 666');
  expect(svg.querySelector('rect[height="118"]')).not.toBeNull();
  expect(svg.querySelector('img')).toBeNull();
  expect(texts(svg)).toEqual([HOSTILE, 'Jul 1, 2026 · Times in UTC', 'Any', HOSTILE, 'Fail']);
});

test('says when its data is simulated', async () => {
  expect(texts(await draw([seriesOf([1])], { isDemo: true }))).toContain('Demo: simulated data');
});

test('nine units shrink to fit above the legend', async () => {
  const units = Array.from({ length: 9 }, (_, index) => ({ ...UNITS.meters, id: `unit${index}` }));
  const panels = [
    ...(await draw(units.map((unit) => seriesOf([1, 2], { unit })))).querySelectorAll('.panel'),
  ];
  const scale = /scale\((.+)\)/.exec(panels[0].parentNode.parentNode.getAttribute('transform'))[1];

  expect(panels).toHaveLength(9);
  expect(9 * panels[0].getAttribute('height') * scale).toBeLessThan(666 - 118);
});

test('a rose stands beside the lines, with its key', async () => {
  const key = [{ color: '#000000', label: '<1%' }];
  const aside = { title: 'Wind rose', note: HOSTILE, markup: '<circle r="7"/>', key };
  const svg = await draw([seriesOf([1, 2])], { aside });

  expect(svg.querySelector('circle[r="7"]')).not.toBeNull();
  expect(texts(svg).slice(-3)).toEqual(['Wind rose', HOSTILE, '<1%']);
});

test('its file is named for the chart and the day', () => {
  expect(chartFileName('Wind at ../Île “A”', VIEW, 'png')).toBe(
    'chart-wind-at-île-a-2026-07-01.png',
  );
});
