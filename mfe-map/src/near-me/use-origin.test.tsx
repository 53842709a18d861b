import { act, renderHook } from '@testing-library/react';
import { useOrigin } from './use-origin';

const getCurrentPosition = jest.fn();
const TOWN = { latitude: 41.5, longitude: -81.7, label: 'Cleveland, OH' };

function startLocating() {
  Object.assign(navigator, { geolocation: { getCurrentPosition } });
  const { result } = renderHook(useOrigin);

  act(() => result.current.locate());
  const [succeed, fail] = getCurrentPosition.mock.lastCall;
  return { result, succeed, fail };
}

test.each([
  [1, /did not share/],
  [3, /could not be found/],
])('error %d is explained, and the default point is named as such', (code, problem) => {
  const { result, fail } = startLocating();

  act(() => fail({ code, PERMISSION_DENIED: 1 }));
  expect(result.current.problem).toMatch(problem);
  expect(result.current.origin).toMatchObject({
    latitude: 42.9,
    longitude: -86.27,
    label: expect.stringContaining('default'),
  });
});

test('a late answer from the browser does not replace a typed place', () => {
  const { result, succeed } = startLocating();

  act(() => result.current.choose(TOWN));
  act(() => succeed({ coords: { latitude: 47, longitude: -90 } }));
  expect(result.current.origin).toBe(TOWN);
});
