import { render, screen } from '@testing-library/react';
import { offerFocus } from './focus';

test.each([
  [
    'a link',
    <a key="from" href="/map" data-testid="from">
      Map
    </a>,
    true,
  ],
  [
    'a button',
    <button key="from" data-testid="from">
      Open
    </button>,
    true,
  ],
  ['a checkbox', <input key="from" type="checkbox" data-testid="from" />, true],
  ['a search box', <input key="from" type="search" data-testid="from" />, false],
  ['a text area', <textarea key="from" data-testid="from" />, false],
])('what arrives late takes the keyboard only from those not typing: %s', (_name, from, moves) => {
  render(
    <>
      {from}
      <h2 tabIndex={-1}>Arrived</h2>
    </>,
  );
  screen.getByTestId('from').focus();

  offerFocus(screen.getByRole('heading'));

  expect(moves ? screen.getByRole('heading') : screen.getByTestId('from')).toHaveFocus();
});
