import { readRefusal } from './refusal';

test('each cause goes to its field, and none is lost', () => {
  const error = new Error('name: is required; url: gone; try later; other.field: is bad');

  expect(readRefusal(error, ['name', 'url'])).toEqual({
    byField: { name: 'Is required', url: 'Gone; try later' },
    rest: 'other.field: is bad',
  });
});
