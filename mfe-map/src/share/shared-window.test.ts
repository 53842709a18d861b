import { fitToWindow } from './shared-window';

test.each([
  ['coords=-86,43,7&width=390', 1560, { coords: '-86,43,9' }],
  ['coords=-86,43,7&width=1560', 390, { coords: '-86,43,5' }],
  ['coords=-86,43,7&width=390', 390, { coords: '-86,43,7' }],
  ['coords=-86,43,20&width=390', 1560, {}],
  ['coords=-86,43,7&width=0', 390, {}],
  ['coords=-86,43,7&width=wide', 390, {}],
  ['width=390', 390, {}],
])('%s in a window of %i px shows the same area, or is left alone', (search, widthPx, expected) => {
  expect(fitToWindow(new URLSearchParams(search), widthPx)).toEqual({ ...expected, width: null });
});
