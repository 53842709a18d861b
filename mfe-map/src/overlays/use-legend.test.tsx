import { BLANK } from './source';
import { needsLegend } from './use-legend';

test.each([
  ['loading', undefined, true],
  ['ready', BLANK, true],
  ['failed', BLANK, true],
  ['ready', undefined, false],
  ['failed', undefined, false],
])('an overlay that is %s with the picture %j needs a legend: %s', (status, picture, expected) => {
  expect(needsLegend({ status, picture })).toBe(expected);
});
