import { SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { fireEvent, render, screen } from '@testing-library/react';
import { FormDialog } from './form-dialog';

const BRAND = { colors: {}, fonts: {}, map: { markerColors: {} } };

function form(onSubmit: () => void, isBusy: boolean, error?: string) {
  return (
    <SiteContext value={{ brand: BRAND, site: {} } as never}>
      <ThemeProvider>
        <FormDialog
          title="Limits"
          submitLabel="Save"
          isBusy={isBusy}
          onSubmit={onSubmit}
          onClose={jest.fn()}
        >
          <TextField label="Least" value="1" onChange={jest.fn()} />
          <TextField label="Most" value="0" onChange={jest.fn()} error={error} />
        </FormDialog>
      </ThemeProvider>
    </SiteContext>
  );
}

test('each refused attempt takes the keyboard to the field that is wrong', async () => {
  const onSubmit = jest.fn();

  render(form(onSubmit, false, 'Too low'));
  const save = await screen.findByText('Save');

  for (const attempts of [1, 2]) {
    save.focus();
    fireEvent.click(save);
    expect(onSubmit).toHaveBeenCalledTimes(attempts);
    expect(document.activeElement).toBe(screen.getByLabelText('Most'));
  }
});

test('a form that waits is not sent twice, and then shows the field that the server refused', async () => {
  const onSubmit = jest.fn();
  const { rerender } = render(form(onSubmit, false));

  fireEvent.click(await screen.findByText('Save'));
  rerender(form(onSubmit, true));
  fireEvent.click(screen.getByText('Save'));
  rerender(form(onSubmit, false, 'Too low'));

  expect(onSubmit).toHaveBeenCalledTimes(1);
  expect(document.activeElement).toBe(screen.getByLabelText('Most'));
});
