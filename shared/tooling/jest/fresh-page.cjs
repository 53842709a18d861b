// Lets the component tests of several files share one window: each file starts on a fresh page.
/* global jest, beforeAll, history */

// Testing Library tidies up after the tests of the block that first loads it.
const { act } = require('@testing-library/react');

const { matchMedia } = globalThis;
const resets = [];

jest.doMock('../../src/runtime/store', () => {
  const actual = jest.requireActual('../../src/runtime/store');

  function createStore(initial) {
    const store = actual.createStore(initial);

    resets.push(() => store.set(initial));
    return store;
  }

  return { ...actual, createStore };
});

module.exports = () =>
  beforeAll(() => {
    // The toasts have a root of their own, which stays mounted and follows its store.
    act(() => resets.forEach((reset) => reset()));
    globalThis.matchMedia = matchMedia;
    localStorage.clear();
    sessionStorage.clear();
    history.replaceState(null, '', '/');
    jest.useRealTimers();
  });
