import { act, fireEvent, renderHook } from '@testing-library/react';
import View from 'ol/View';
import { useHover } from './use-hover';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function setUp() {
  const view = new View();
  const map = { getView: () => view, getViewport: () => document.body };
  const marker = document.body.appendChild(document.createElement('button'));
  const { result } = renderHook(() => useHover(map));
  const openAfter = (ms) => {
    act(() => void jest.advanceTimersByTime(ms));
    return result.current.hovered?.obsDatasetId;
  };

  marker.dataset.platform = '7';
  result.current.pointAt(marker);
  return { view, marker, hover: result.current, openAfter };
}

test('a popup opens after 200 ms, and stays for a pointer that moves onto it', () => {
  const { hover, openAfter } = setUp();

  expect(openAfter(199)).toBeUndefined();
  expect(openAfter(1)).toBe(7);

  hover.pointAt(null);
  hover.pointAt('popup');
  expect(openAfter(500)).toBe(7);
  hover.pointAt(null);
  expect(openAfter(200)).toBeUndefined();
});

test("a pointer that is left behind does not close the keyboard's popup", () => {
  const { marker, hover, openAfter } = setUp();

  hover.focusOn(marker);
  hover.pointAt(null);
  expect(openAfter(200)).toBe(7);
});

test.each([
  ['Escape', () => fireEvent.keyDown(document.body, { key: 'Escape' })],
  ['moving the map', (view) => act(() => view.setCenter([5000, 5000]))],
])('%s closes a popup, and one that is about to open', (_, interrupt) => {
  for (const waitedMs of [100, 200]) {
    const { view, openAfter } = setUp();

    openAfter(waitedMs);
    interrupt(view);
    expect(openAfter(500)).toBeUndefined();
  }
});
