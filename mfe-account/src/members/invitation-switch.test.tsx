import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
  sessionStatus,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { act, render, screen } from '@testing-library/react';
import { JoinControl } from './join-control';
import { ManageMembers } from './manage-members';
import { MyGroupsPage } from './my-groups-page';

const GROUP = { organization_id: 12, name: 'Harbor Lab' };
const USER = { email: 'ann@example.org', email_verified: true };
const ownFetch = global.fetch;

afterEach(() => {
  global.fetch = ownFetch;
  act(() => sessionStatus.set('signed-out'));
});

test.each([true, false])('with inviteGroupMember %s, so are invitations', async (isOn) => {
  const switches = { inviteGroupMember: isOn };
  const brand = { colors: {}, fonts: {}, map: { markerColors: {} }, filters: {}, switches };
  const asked: string[] = [];

  global.fetch = async (url) => {
    asked.push(url);
    return { ok: true, status: 200, json: async () => (url.endsWith('/user') ? USER : []) };
  };
  sessionStatus.set('signed-in');
  render(
    <SiteContext value={{ brand, site: {} }}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <BrowserRouter>
            <MyGroupsPage />
            <JoinControl group={GROUP} />
            <ManageMembers group={GROUP} />
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );

  await screen.findByText('You are not in a group yet.');
  await screen.findByText(isOn ? 'Invite a Member' : 'Archived Members');
  if (isOn) await screen.findByText(/^Invitations to ann@example.org/);
  expect(/invit/i.test(document.body.textContent)).toBe(isOn);
  expect(asked.some((url) => url.includes('invitations'))).toBe(isOn);
});
