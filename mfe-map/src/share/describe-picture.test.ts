import { GREAT_LAKES } from '@tern/shared/domain';
import { describePicture } from './describe-picture';

const nowSeconds = Date.parse('2026-07-01T14:30Z') / 1000;
const MARKERS = 'Markers: Jul 1, 2026, 10:30 am EDT';

test.each([
  [{ time: nowSeconds - 1800 }, ['Model: Jul 1, 2026, 10:00 am EDT', MARKERS]],
  [{ time: nowSeconds + 84_600 }, ['Forecast: Jul 2, 2026, 10:00 am EDT', MARKERS]],
  [{ issuedAt: null, missing: GREAT_LAKES }, [MARKERS, 'No forecast for this hour']],
  [
    { time: nowSeconds, isOld: true },
    ['Model: Jul 1, 2026, 10:30 am EDT', MARKERS, 'Old model run, 30 h ago'],
  ],
])('an overlay of %j', (fields, details) => {
  const shown = { time: 0, issuedAt: nowSeconds - 108_000, missing: [], ...fields };
  const words = describePicture({ overlay: 'wind_current' }, shown, {
    nowSeconds,
    timeZone: 'America/Detroit',
  });

  expect(words.details.filter(Boolean)).toEqual(details);
});
