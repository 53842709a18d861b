import { waitFor } from '@testing-library/react';
import { awaitHandOver } from './hand-over';

let stop;

function start(ageSeconds = 0) {
  const madeAt = Date.now() / 1000 - ageSeconds;

  document.body.innerHTML = `<div id="first-paint" data-until="map readings" data-made-at="${madeAt}"></div>`;
  stop = awaitHandOver();
}

const picture = () => document.getElementById('first-paint');
const draw = (html) => document.body.insertAdjacentHTML('beforeend', html);
const { mark } = performance;

beforeEach(() => (performance.mark = jest.fn()));

afterEach(() => {
  stop?.();
  performance.mark = mark;
  document.body.innerHTML = '';
});

test('the picture stays, unread by screen readers, until every part is drawn', async () => {
  start();
  draw('<p role="status">Loading...</p><div data-drawn="map"></div>');
  await Promise.resolve();
  expect(picture()).toHaveAttribute('aria-hidden', 'true');

  document.querySelector('p').dataset.drawn = 'readings';
  await waitFor(() => expect(picture()).toBeNull());
});

test.each(['role="alert"', 'role="dialog"', 'data-drawn="instead"'])(
  'it leaves for %s',
  async (attribute) => {
    start();
    draw(`<div ${attribute}></div>`);
    await waitFor(() => expect(picture()).toBeNull());
  },
);

test('it leaves for the keyboard', () => {
  start();
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab' }));
  expect(picture()).toBeNull();
});

test('one whose ages are out of date leaves at once', () => {
  start(600);
  expect(picture()).toBeNull();
});
