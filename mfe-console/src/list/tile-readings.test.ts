import { CLOCK } from '../testing/markers';
import { readingOf } from '../testing/readings';
import { tileReadings } from './tile-readings';

const ALL = [
  readingOf('failed', { qartod: 4 }),
  readingOf('expired', { hours: 25 }),
  readingOf('suspect', { qartod: 3 }),
  readingOf('old', { hours: 20 }),
  readingOf('fresh'),
];

test.each([
  ['moored_buoy', ['suspect', 'old']],
  ['sampling_location', ['expired', 'suspect']],
])('the tile of a %s shows %j', (type, names) => {
  expect(tileReadings(ALL, type, CLOCK).map(({ parameter }) => parameter.standard_name)).toEqual(
    names,
  );
});
