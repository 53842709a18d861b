import { act, renderHook } from '@testing-library/react';
import { useClock } from './clock';
import { SiteContext } from './site';

const wrapper = ({ children }) => (
  <SiteContext value={{ site: {} } as never}>{children}</SiteContext>
);

afterEach(() => jest.useRealTimers());

test('clocks that were mounted at different times always agree', () => {
  jest.useFakeTimers({ now: 1000 });
  const early = renderHook(useClock, { wrapper });

  act(() => jest.advanceTimersByTime(9000));
  const late = renderHook(useClock, { wrapper });

  for (let second = 11; second <= 60; second += 1) {
    act(() => jest.advanceTimersByTime(1000));
    expect(late.result.current).toEqual(early.result.current);
  }
  expect(late.result.current.nowSeconds).toBe(60);
});
