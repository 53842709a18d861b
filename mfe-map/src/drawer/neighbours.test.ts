import { pin } from '../testing/pins';
import { neighbourOf } from './neighbours';

const pins = [pin(1, { longitude: -80 }), pin(2, { longitude: -90 }), pin(4), pin(3)];

test.each([
  [1, [3, 4, 1, 2]],
  [-1, [1, 4, 3, 2]],
])('steps of %i visit every platform by longitude, also those at one place', (step, order) => {
  let current = pins[1];

  expect(
    pins.map(() => (current = neighbourOf(current, pins, step)).platform.obs_dataset_id),
  ).toEqual(order);
});
