import { render } from '@testing-library/react';
import { Sparkline } from './sparkline';

const NOW = 1_800_000_000;

jest.mock('@tern/shared/runtime', () => ({ useClock: () => ({ nowSeconds: 1_800_000_000 }) }));

/** The paths drawn for readings spread evenly over the last day. */
function draw(values, sense?) {
  const points = values.map((value, index) => ({
    timestamp: NOW - 86_400 + ((index + 0.5) / values.length) * 86_400,
    value,
    flag: 1,
  }));
  const { container } = render(<Sparkline series={{ points, gaps: [] }} sense={sense} />);

  return [...container.querySelectorAll('path')];
}

const turns = (values, sense) =>
  draw(values, sense).map(
    (path) => /rotate\((\d+)\)/.exec(path.getAttribute('transform'))[1] % 360,
  );

function heightOf(values) {
  const line = draw(values)[1].getAttribute('d');
  const ys = [...line.matchAll(/ ([\d.]+)/g)].map(([, y]) => Number(y));

  return Math.max(...ys) - Math.min(...ys);
}

test('directions are vector means that point downstream, also across north', () => {
  const bearings = [350, 10, 80, 100, 180, 180, 300, 330];

  expect(turns(bearings, 'toward')).toEqual([0, 90, 180, 315]);
  expect(turns(bearings, 'from')).toEqual([180, 270, 0, 135]);
});

test('directions that cancel have no arrow', () => {
  expect(turns([0, 180, 90, 90, 90, 270, 45, 225], 'toward')).toEqual([90]);
});

test.each([
  [[0.1, 0.11, 0.1], 1.6],
  [[283, 284, 283], 1.6],
  [[276.75, 276.85, 276.75], 1.6],
  [[5, 5, 5], 0],
  [[276.74, 277.31, 276.9], 16],
  [[0.001, 0.034, 0.02], 16],
])('%j is drawn %d px high', (values, height) => {
  expect(heightOf(values)).toBeCloseTo(height);
});

test('one reading draws nothing', () => {
  expect(draw([4])).toEqual([]);
});
