import { bus } from '@tern/shared/runtime';
import { act, renderHook } from '@testing-library/react';
import { usePlayback } from './use-playback';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function play({
  overlay = 'surface_water_temperature',
  status = 'ready',
  time = 0,
  isMobile = false,
}) {
  const [choose, finish] = [jest.fn(), jest.fn()];

  globalThis.matchMedia = () => Object.assign(new EventTarget(), { matches: isMobile });
  renderHook(() =>
    usePlayback(true, { time, timeline: { last: 21_600 }, choose }, { overlay, status }, finish),
  );
  return { choose, finish };
}

const wait = (ms: number) => act(() => void jest.advanceTimersByTime(ms));

test.each([
  ['surface_water_temperature', false, 1500],
  ['surface_water_temperature', true, 1500],
  ['water_current', false, 3000],
  ['wind_current', true, 5000],
])('%s (phone: %p) steps two hours in %i ms', (overlay, isMobile, tickMs) => {
  const { choose, finish } = play({ overlay, isMobile });

  wait(tickMs - 1);
  expect(choose).not.toHaveBeenCalled();
  wait(1);
  expect(choose.mock.calls).toEqual([[7200]]);
  expect(finish).not.toHaveBeenCalled();
});

test.each(['loading', 'failed'])('it does not run ahead of a frame that is %s', (status) => {
  const { choose } = play({ status });

  wait(60_000);
  expect(choose).not.toHaveBeenCalled();
});

test('it stops at the end, and says so', () => {
  const heard = jest.fn();
  const stopListening = bus.on('analytics:event', heard);
  const { choose, finish } = play({ time: 14_400 });

  wait(1500);
  stopListening();
  expect(choose).toHaveBeenCalledWith(21_600);
  expect(finish).toHaveBeenCalled();
  expect(heard).toHaveBeenCalledWith({ name: 'slider', properties: { action: 'finished' } });
});
