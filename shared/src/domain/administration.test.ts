import { businessesNear } from './administration';

const at = (name: string, latitude: number | null) => ({
  name,
  latitude,
  longitude: latitude && -87,
});
const namesNear = (...businesses) =>
  businessesNear(businesses, { latitude: 43, longitude: -87 }).map(({ name }) => name);

test('a place shows the businesses within reach, nearest first, then those with no position', () => {
  expect(namesNear(at('any', null), at('far', 44), at('near', 43.5), at('here', 43))).toEqual([
    'here',
    'near',
    'any',
  ]);
});

test('a place shows at most three', () => {
  expect(namesNear(at('any', null), at('a', 43), at('b', 43), at('c', 43))).toEqual([...'abc']);
});
