import fc from 'fast-check';
import { START } from '../testing/series';
import { columnMarks, pastShare } from './column-marks';

const FRAME = { width: 334, height: 196, left: 48, right: 12, top: 8, bottom: 28 };
const WEEK = { start: START, end: START + 7 * 86_400 };

const labelsOf = (extent, anchor) =>
  columnMarks(
    { depths: [0, 10], window: WEEK, frame: FRAME, ...extent },
    'imperial',
    'UTC',
  ).labels.filter((label) => label.anchor === anchor);

test('no time is cut by the edge of a phone, whatever the period', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9000 }), (hours) => {
      const window = { start: START - hours * 3600, end: START - 4 * 3600 + 60 };
      fc.pre(window.start < window.end);

      for (const { x, text } of labelsOf({ window }, 'middle')) {
        expect(x + text.length * 3.2).toBeLessThan(FRAME.width);
      }
    }),
  );
});

test("sensors are named by their depths, and a glider's layers by round ones", () => {
  const texts = (isProfile) =>
    labelsOf({ depths: [2, 30, 58], isProfile }, 'end').map(({ text }) => text);

  expect(texts(false)).toEqual(['7 ft', '98 ft', '190 ft']);
  expect(texts(true)).toEqual(['50 ft', '100 ft', '150 ft']);
});

test('only the past can be hatched', () => {
  expect([-1, 3.5, 9].map((days) => pastShare(WEEK, START + days * 86_400))).toEqual([0, 0.5, 1]);
});
