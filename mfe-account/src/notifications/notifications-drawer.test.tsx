import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
  sessionStatus,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { fireEvent, render, screen } from '@testing-library/react';
import { NotificationsDrawer } from './notifications-drawer';

const REQUEST = {
  user_organization_id: 1,
  organization_id: 12,
  organization_name: 'Harbor Lab',
  requester_name: 'paddler',
  created_at: '2026-05-01T12:00:00Z',
};

function show(replies: Record<string, unknown>, userAlerts = true) {
  const brand = {
    colors: {},
    fonts: {},
    map: { markerColors: {} },
    filters: {},
    switches: { userAlerts },
  };

  global.fetch = async (url) => {
    const reply = replies[url.match(/v1\/([\w-]+)/)[1]];

    return { ok: Boolean(reply), status: reply ? 200 : 429, json: async () => reply };
  };
  sessionStatus.set('signed-in');
  render(
    <SiteContext value={{ brand, site: {} }}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <BrowserRouter>
            <NotificationsDrawer onClose={() => undefined} />
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );
}

test('a join request is counted, leads to where it is answered, and cannot be dismissed', async () => {
  show({ 'join-requests': [REQUEST], 'obs-alert-events': { events: [], total: 0 } });

  expect((await screen.findByText('Harbor Lab')).getAttribute('href')).toBe(
    '/profile/groups/12/settings#members',
  );
  expect(screen.getByRole('tab', { selected: true }).textContent).toBe('Alerts 1');
  expect(screen.queryByText('Dismiss All')).toBeNull();
});

test('a failure never reads as no alerts, and Retry recovers', async () => {
  const replies = { 'join-requests': [] };

  show(replies);
  await screen.findByText('Alerts could not be loaded');
  expect(screen.queryByText('No New Alerts')).toBeNull();

  replies['obs-alert-events'] = { events: [], total: 0 };
  fireEvent.click(screen.getByText('Retry'));
  await screen.findByText('No New Alerts');
});

test('a brand without alerts has only announcements, with their history in place', async () => {
  show({ 'join-requests': [], announcements: [] }, false);

  await screen.findByText('No New Announcements');
  expect(screen.getAllByRole('tab')).toHaveLength(1);
  expect(screen.getByText('See All').tagName).toBe('BUTTON');
});
