import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
  sessionStatus,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { GroupListPage } from './group-list-page';

const switches = { groupDatasetCount: false, groupMemberCount: false, inviteGroupMember: false };
const BRAND = { colors: {}, fonts: {}, map: { markerColors: {} }, filters: {}, switches };
const REPLIES = {
  user: { user_id: 1 },
  organizations: [{ organization_id: 12, name: 'Harbor Lab', verified: true }],
  'platform-markers': [{ organization_id: 12 }],
  'user-organizations': [{ organization_id: 12, organization_role: 'admin' }],
};
const ownFetch = global.fetch;

afterEach(() => {
  global.fetch = ownFetch;
  act(() => sessionStatus.set('signed-out'));
});

test.each([
  ['platform-markers', 'The platforms could not be counted.', /^(1|1 platform)$/],
  ['user-organizations', 'Role not loaded. Retry', 'Administrator'],
])('when %s fails the list says so, and Retry mends it', async (path, failure, mended) => {
  let broken = path;

  global.fetch = async (url) => {
    const name = url.split('/').at(-1);
    const ok = name !== broken;

    return { ok, status: ok ? 200 : 400, json: async () => (ok ? REPLIES[name] : {}) };
  };
  sessionStatus.set('signed-in');
  render(
    <SiteContext value={{ brand: BRAND, site: {} }}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <BrowserRouter>
            <GroupListPage />
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );

  await screen.findByText(failure);
  broken = '';
  fireEvent.click(screen.getByText(/Retry/));

  await screen.findByText(mended);
  expect(screen.queryByText(failure)).toBeNull();
});
