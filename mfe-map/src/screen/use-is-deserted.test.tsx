import { isAnyInSight } from './use-is-deserted';

const SLIDER = { x: 195, y: 680, width: 366, height: 108 };
const at = (y: number) => ({ x: 195, y, width: 60, height: 26 });

test.each([
  ['none', [], false],
  ['one under the slider', [at(680)], false],
  ['one whose edge alone shows', [at(630)], false],
  ['one that is mostly clear', [at(680), at(620)], true],
])('of markers, %s', (_, markers, isSeen) => {
  expect(isAnyInSight(markers, [SLIDER])).toBe(isSeen);
});
