import { findFaults, toBody, toDraft } from './draft';

const NOW = new Date('2030-05-01T12:00:30Z');
const SAVED = {
  announcement_title: 'Ice',
  announcement_text: '<ul><li>Stay off</li></ul>',
  announcement_level: 'info',
  begin_time: '2030-01-15T09:00:45.000Z',
  expiration_time: '2030-07-15T09:00:00.000Z',
  announcement_delay_s: null,
  nest_organization_id: 34,
};

test.each([true, false])('a time survives the form (in UTC: %s)', (isUtc) => {
  expect(toBody(toDraft(SAVED, isUtc, 0), isUtc, NOW).expiration_time).toBe(SAVED.expiration_time);
});

test('an edit sends only what was edited, and a blank start is now', () => {
  const saved = toDraft(SAVED, true, 0);

  expect(toBody({ ...saved, nest_organization_id: '', begin_time: '' }, true, NOW, saved)).toEqual({
    nest_organization_id: null,
    begin_time: NOW.toISOString(),
  });
});

test('a brand that is not a number is a fault, and never all brands', () => {
  expect(
    findFaults({ ...toDraft(SAVED, true, 0), nest_organization_id: 'erie' }, true, NOW),
  ).toEqual(['nest_organization_id: must be a whole number']);
});

test.each([
  ['', '2030-05-01T12:00', ['expiration_time: must be in the future']],
  ['2030-06-02T00:00', '2030-06-01T00:00', ['expiration_time: must be after it begins']],
  ['', '2030-05-01T12:01', []],
  ['2029-01-01T00:00', '2029-02-01T00:00', []],
])('from "%s" to %s has the faults %j', (begin_time, expiration_time, faults) => {
  const draft = { ...toDraft(SAVED, true, 0), begin_time, expiration_time };

  expect(findFaults(draft, true, NOW)).toEqual(faults);
});
