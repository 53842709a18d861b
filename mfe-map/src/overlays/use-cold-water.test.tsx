import { renderHook } from '@testing-library/react';
import { COLD_SCALE } from './scales';
import { useColdWater } from './use-cold-water';

const upTo = (max) => [
  { min: 0, max: 0.5 },
  { min: max - 0.5, max },
];

function answersTo(...frames) {
  const { result, rerender } = renderHook(({ bands }) => useColdWater(bands), {
    initialProps: { bands: undefined },
  });

  return frames.map((bands) => {
    rerender({ bands });
    return result.current;
  });
}

test('water is cold only while every band fits the cold scale', () => {
  expect(answersTo(undefined, upTo(8), upTo(8.5))).toEqual([false, true, false]);
});

test('the scale does not flip while the forecast plays, nor at a missing hour', () => {
  expect(answersTo(upTo(4), [], upTo(9), upTo(4))).toEqual([true, true, false, false]);
});

test('each band of cold water is clearly lighter than the last', () => {
  const green = (band) => parseInt(COLD_SCALE.colorOf((band + 0.5) / 2).slice(3, 5), 16);

  for (let band = 1; band < 16; band++) expect(green(band) - green(band - 1)).toBeGreaterThan(8);
});
