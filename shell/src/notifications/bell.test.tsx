import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
  dismissedAnnouncements,
  readStored,
  sessionStatus,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Bell } from './bell';

const brand = {
  colors: {},
  fonts: {},
  map: { markerColors: {} },
  filters: { organizationId: 34 },
  switches: { userAlerts: true },
};
const NEWS = {
  announcement_id: 5,
  announcement_title: 'Gale',
  announcement_text: 'Stay in.',
  announcement_level: 'warning',
  announcement_delay_s: null,
  acknowledgements: [],
};
const pass = (seconds: number) => act(() => jest.advanceTimersByTimeAsync(seconds * 1000));

async function show(announcements: object[], status = 'signed-out') {
  const replies = {
    '/api/v1/announcements?nestOrganizationId=34': announcements,
    '/api/v1/obs-alert-events?alertStatus=active&limit=1': { events: [], total: 3 },
    '/api/v1/join-requests': [{}, {}],
    '/api/v1/user': { role: 'user' },
  };

  global.fetch = async (url) => ({ ok: true, json: async () => replies[url] });
  sessionStatus.set(status);
  dismissedAnnouncements.set([]);
  render(
    <SiteContext value={{ brand, site: {} }}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <BrowserRouter>
            <Bell />
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );
  await pass(0.1);
}

beforeAll(() => import('./announcement-modal'));
beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  ['signed-in', 6],
  ['signed-out', 1],
])('%s, it adds up alerts, join requests and unread announcements to %i', async (status, count) => {
  await show([NEWS, { ...NEWS, announcement_id: 6, acknowledgements: [{}] }], status);

  expect(screen.getByRole('button', { name: `Notifications, ${count} new` })).toBeTruthy();
});

test('the modal waits 999 seconds by default, and closing it dismisses it', async () => {
  await show([NEWS]);
  await pass(998);
  expect(screen.queryByRole('dialog')).toBeNull();

  await pass(2);
  fireEvent.click(await screen.findByRole('button', { name: 'Close' }));
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(readStored('announcementsAcknowledgements')).toEqual([5]);
});

test('HTML and links that a server let through are cleaned before display', async () => {
  await show([
    {
      ...NEWS,
      announcement_delay_s: 0,
      link_url: 'javascript:x()',
      announcement_text:
        '<p onclick="x()" style="top:0" data-a="1">A<img src=x><script>x()</script></p>' +
        '<a href="javascript:x()">B</a><a href="//b.org">C</a><a href="/map">D</a>',
    },
  ]);

  expect((await screen.findByText('A')).parentElement.innerHTML).toBe(
    '<p>A</p><a>B</a><a>C</a><a href="/map">D</a>',
  );
  expect(screen.getAllByRole('link')).toHaveLength(1);
});
