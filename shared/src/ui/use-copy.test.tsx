import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { useCopy } from './use-copy';

function Code({ isField }) {
  const { show, copy, isCopied } = useCopy('123456');

  return (
    <>
      {isField ? <input ref={show} readOnly value="123456" /> : <p ref={show}>123456</p>}
      <button onClick={copy}>{isCopied ? 'Copied' : 'Copy'}</button>
    </>
  );
}

function pressCopy(clipboard, isField = false) {
  Object.defineProperty(navigator, 'clipboard', { value: clipboard, configurable: true });
  render(<Code isField={isField} />);
  fireEvent.click(screen.getByRole('button'));
}

afterEach(() => delete navigator.clipboard);

test('says that the text was copied', async () => {
  const writeText = jest.fn().mockResolvedValue(undefined);

  pressCopy({ writeText });

  expect(await screen.findByRole('button', { name: 'Copied' })).toBeInTheDocument();
  expect(writeText).toHaveBeenCalledWith('123456');
});

test.each([
  ['is missing', undefined],
  ['refuses', { writeText: () => Promise.reject(new Error('Not allowed')) }],
])('selects the text when the clipboard %s', async (_, clipboard) => {
  getSelection().removeAllRanges();
  pressCopy(clipboard);

  await waitFor(() => expect(String(getSelection())).toBe('123456'));
  expect(await screen.findByRole('alert')).toHaveTextContent('copy it yourself');
  expect(screen.getByRole('button')).toHaveTextContent(/^Copy$/);
});

test("selects a field's text when it cannot be copied", () => {
  pressCopy(undefined, true);

  expect(screen.getByRole('textbox')).toMatchObject({ selectionStart: 0, selectionEnd: 6 });
});
