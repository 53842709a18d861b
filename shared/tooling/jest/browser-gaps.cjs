// What browsers have and jsdom lacks.
const { TextDecoder, TextEncoder } = require('node:util');
const { deserialize, serialize } = require('node:v8');

require('@testing-library/jest-dom');

class IdleObserver {
  observe() {}
  unobserve() {}
  disconnect() {}
}

Object.assign(globalThis, {
  TextDecoder,
  TextEncoder,
  ResizeObserver: IdleObserver,
  IntersectionObserver: IdleObserver,
  structuredClone: (value) => deserialize(serialize(value)),
  matchMedia: (media) => ({
    media,
    matches: false,
    addEventListener() {},
    removeEventListener() {},
  }),
});
