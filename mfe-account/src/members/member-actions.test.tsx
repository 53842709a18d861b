import { QueryClientProvider, SiteContext, createQueryClient } from '@tern/shared/runtime';
import { ThemeProvider, notify } from '@tern/shared/ui';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { MemberActions } from './member-actions';

const BRAND = { colors: {}, fonts: {}, map: { markerColors: {} } };
const MEMBER = { user_organization_id: 7, user_id: 2, name: 'Diver', organization_role: 'member' };
const ownFetch = global.fetch;

afterEach(() => {
  global.fetch = ownFetch;
  jest.restoreAllMocks();
});

test('Archive works while the page still refetches after a change of role', async () => {
  const client = createQueryClient();
  const told = jest.spyOn(notify, 'success').mockImplementation();

  global.fetch = async () => ({ ok: true, status: 200, json: async () => ({}) });
  jest.spyOn(client, 'invalidateQueries').mockReturnValue(new Promise(jest.fn()));
  render(
    <SiteContext value={{ brand: BRAND, site: {} }}>
      <QueryClientProvider client={client}>
        <ThemeProvider>
          <MemberActions group={{ organization_id: 1 }} member={MEMBER} />
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );

  fireEvent.change(screen.getByLabelText('Role of Diver'), { target: { value: 'contributor' } });
  await waitFor(() => expect(told).toHaveBeenCalledWith('Diver is now a contributor.'));
  fireEvent.click(screen.getByLabelText('Archive Diver'));
  await waitFor(() => expect(told).toHaveBeenCalledWith('Diver was archived.'));
});
