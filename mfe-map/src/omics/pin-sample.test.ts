import { leadingSlices } from './pin-sample';

test.each([
  [null, 2, 'ab'],
  ['b', 2, 'ab'],
  ['d', 2, 'ad'],
  ['d', Infinity, 'abcd'],
])('a short list of shares keeps the chosen one: %s of %d', (name, most, expected) => {
  const slices = [...'abcd'].map((letter) => ({ name: letter }));

  expect(
    leadingSlices(slices, name, most)
      .map((slice) => slice.name)
      .join(''),
  ).toBe(expected);
});
