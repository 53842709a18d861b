// Lets the component tests of several files share one window: each file starts on a fresh page.
/* global jest, beforeAll, document, history */

// Testing Library tidies up after the tests of the block that first loads it.
const { act } = require('@testing-library/react');

const { matchMedia } = globalThis;
const resets = [];

/** What modules put in the body as they load, which all have done before the first test. */
let fixtures;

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
    document.body.replaceChildren(...(fixtures ??= [...document.body.children]));
    globalThis.matchMedia = matchMedia;
    localStorage.clear();
    sessionStorage.clear();
    history.replaceState(null, '', '/');
    jest.useRealTimers();
  });
