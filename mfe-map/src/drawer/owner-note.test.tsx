import { SiteContext } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { fireEvent, render, screen } from '@testing-library/react';
import { OwnerNote } from './owner-note';

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };
const show = (call) =>
  render(
    <SiteContext value={SITE}>
      <ThemeProvider>
        <OwnerNote call={call} />
      </ThemeProvider>
    </SiteContext>,
  );

test('a failed call is not taken for having no message', () => {
  const refetch = jest.fn();

  show({ error: new Error('Down'), refetch });
  expect(screen.getByRole('alert')).toHaveTextContent('There may be a message');
  fireEvent.click(screen.getByRole('button'));
  expect(refetch).toHaveBeenCalled();
});

test('a message says whose it is, and outlasts a failed refresh', () => {
  const data = [{ organization_name: 'The Club', obs_dataset_message: { message: 'Adrift.' } }];

  show({ data, error: new Error('Down') });
  expect(screen.getByRole('note')).toHaveTextContent('From The ClubAdrift.');
});
