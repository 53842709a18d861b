import { warningState } from './warning-state';

const NOW = 10_000;
const warning = (id, more = {}) => ({ id, event: id, severity: 'minor', ends: NOW + 1, ...more });
const check = (warnings, more = {}) => ({
  weather: warnings && { source: 'nws', warnings },
  receivedAt: NOW,
  hasFailed: false,
  ...more,
});
const inForce = (...in_force) => ({ status: 'available', in_force });

test('only a fresh reply says that there are none', () => {
  const stateOf = (...args) => warningState([check(...args)], NOW);

  expect(stateOf(inForce())).toMatchObject({ warnings: [], gap: undefined, isChecking: false });
  expect(stateOf(undefined).isChecking).toBe(true);
  expect(stateOf(inForce(), { receivedAt: NOW - 3600 }).isChecking).toBe(true);
  expect(stateOf(inForce(), { hasFailed: true }).gap).toMatch(/some may be in force/);
  expect(stateOf(undefined, { hasFailed: true }).gap).toMatch(/some may be in force/);
});

test('an outage keeps the warnings that have not run out, and says that there may be others', () => {
  const last_known = [warning('over', { ends: NOW }), warning('open', { ends: null })];

  expect(
    warningState([check({ status: 'unavailable', message: 'Down.', last_known })], NOW),
  ).toMatchObject({ warnings: [{ id: 'open' }], gap: 'Down.' });
});

test("two places' warnings show once each, the most severe first", () => {
  const { warnings } = warningState(
    [
      check(inForce(warning('both'))),
      check(
        inForce(
          warning('both'),
          warning('its own', { event: 'both' }),
          warning('gale', { severity: 'severe' }),
        ),
        { place: 'Buoy' },
      ),
    ],
    NOW,
  );

  expect(warnings.map(({ id, place }) => [id, place])).toEqual([
    ['gale', 'Buoy'],
    ['both', undefined],
  ]);
});

test("merging two places' warnings never loses an hour of either", () => {
  const spans = [null, NOW - 9, NOW - 5, NOW + 2].flatMap((starts) =>
    [NOW + 4, NOW + 8, null].map((ends) => ({ event: 'Gale Warning', starts, ends })),
  );
  const hoursOf = (warnings) =>
    [0, 3, 6, 9].map((ahead) =>
      warnings.some(
        ({ starts, ends }) => starts <= NOW + ahead && NOW + ahead < (ends ?? Infinity),
      ),
    );

  for (const mine of spans) {
    for (const its of spans) {
      const { warnings } = warningState(
        [check(inForce(warning('a', mine))), check(inForce(warning('b', its)), { place: 'Buoy' })],
        NOW,
      );

      expect(hoursOf(warnings)).toEqual(hoursOf([mine, its]));
    }
  }
});
