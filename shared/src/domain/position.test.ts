import { decimalDegrees, degreesAndMinutes, positionDoubt, readDegrees } from './position';

test.each([
  [41.982, -86.619, '41.9820° N, 86.6190° W', '41° 58.920′ N, 86° 37.140′ W'],
  [44.9999999, -83.05, '45.0000° N, 83.0500° W', '45° 00.000′ N, 83° 03.000′ W'],
  [-0.5, 0, '0.5000° S, 0.0000° E', '0° 30.000′ S, 0° 00.000′ E'],
])('%d, %d in both formats', (latitude, longitude, degrees, minutes) => {
  expect(decimalDegrees({ latitude, longitude })).toBe(degrees);
  expect(degreesAndMinutes({ latitude, longitude })).toBe(minutes);
});

test.each([
  [' 42.5 ', 42.5],
  ['−90', -90],
  ['90.01', null],
  ['', null],
  ['0x10', null],
  ['42,5', null],
])('the latitude %j reads as %j', (text, degrees) => {
  expect(readDegrees(text, 'latitude')).toBe(degrees);
});

test.each([
  [46.8, -90.8, undefined],
  [46.8, 90.8, 'This position is far from the Great Lakes. Did you mean a longitude of -90.8?'],
  [-86.2, 43, 'This position is far from the Great Lakes. Are the two numbers swapped?'],
  [0, 0, 'This position is far from the Great Lakes.'],
])('the doubt about %d, %d is %s', (latitude, longitude, doubt) => {
  expect(positionDoubt({ latitude, longitude })).toBe(doubt);
});
