import { describeModelError } from './model-error';

const FAHRENHEIT = { id: 'fahrenheit', symbol: '°F', scale: 5 / 9, offset: 255.372 };

test.each([
  [0.9, ', mostly too high'],
  [-0.9, ', mostly too low'],
  [0.1, ''],
])('an error of 1 K is 1.8 °F, with a bias of %d', (bias, leaning) => {
  expect(describeModelError({ count: 12, mean_absolute: 1, bias }, FAHRENHEIT)).toBe(
    `In the last 24 hours the model was 1.80 °F from this platform on average${leaning} (12 comparisons).`,
  );
});

test('no readings are not taken for no error', () => {
  expect(describeModelError(null, FAHRENHEIT)).toMatch(/^There are no readings/);
});
