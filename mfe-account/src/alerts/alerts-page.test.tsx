import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
  sessionStatus,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { AlertsPage } from './alerts-page';

const USER = {
  identities: [],
  obs_alert_email_notifications: true,
  obs_alert_notification_frequency: 86_400,
};
const REFUSAL = { status: 400, detail: 'Not now.' };

const event = (id: number, fields = {}) => ({
  obs_alert_event_id: id,
  alert: 'platform_silent',
  alert_time: '2026-07-01T12:00:00Z',
  platform_name: `Buoy ${id}`,
  parameter_id: null,
  parameter_standard_name: null,
  parameter_depth: null,
  timestamp: null,
  value: null,
  ...fields,
});

function show(tab: string, replies: object, switches = {}) {
  const brand = {
    name: 'Tern',
    colors: {},
    fonts: {},
    filters: {},
    map: { markerColors: {} },
    switches: { userAlerts: true, notifications: true, ...switches },
  };

  AbortSignal.timeout ??= () => undefined;
  globalThis.matchMedia = () => ({
    matches: true,
    addEventListener() {},
    removeEventListener() {},
  });
  globalThis.fetch = async (url, { method }) => {
    const reply = replies[`${method} ${url.split('/api/')[1]}`] ?? REFUSAL;

    return { ok: !reply.status, status: reply.status ?? 200, json: async () => reply };
  };
  history.replaceState(null, '', `/profile/alerts#${tab}`);
  sessionStatus.set('signed-in');
  render(
    <SiteContext value={{ brand, site: { outsideServices: [] } }}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <BrowserRouter>
            <AlertsPage />
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );
}

test('the history shows five events, and five more at each press, to its very end', async () => {
  const events = Array.from({ length: 52 }, (_, index) => event(52 - index));
  const titles = () => screen.queryAllByText(/has stopped/).map((link) => link.textContent);

  show('history', {
    'GET v1/obs-alert-events?limit=50': { events: events.slice(0, 50), total: 52 },
    'GET v1/obs-alert-events?limit=50&before=3': { events: events.slice(50), total: 52 },
  });
  const more = await screen.findByText('Load more');

  for (let shown = 5; shown <= 50; shown += 5) {
    expect(titles()).toHaveLength(shown);
    await userEvent.click(more);
  }
  await screen.findByText('Buoy 1 has stopped reporting');
  expect(new Set(titles()).size).toBe(52);
  expect(more).not.toBeInTheDocument();
  expect(screen.getByText('Showing 52 of 52')).toHaveFocus();
});

test('an event shows no number while its unit is unknown, and says that it is simulated', async () => {
  const wave = event(1, {
    alert: 'above_max_threshold',
    parameter_name: 'Wave height',
    parameter_standard_name: 'waves',
    value: 1,
    max_threshold: 0.9144,
    simulated: true,
  });

  show('history', { 'GET v1/obs-alert-events?limit=50': { events: [wave], total: 1 } });

  const item = await screen.findByRole('listitem');
  expect(item).toHaveTextContent(/^Wave height at Buoy 1.*Simulated data/);
  expect(item).not.toHaveTextContent('0.9144');
});

test('a setting that cannot be saved goes back, and says so', async () => {
  show('settings', { 'GET v1/user': USER });
  await userEvent.click(await screen.findByLabelText('Weekly'));

  await screen.findByText('There was an error saving your data. Please try again.');
  await waitFor(() => expect(screen.getByLabelText('Daily')).toBeChecked());
});

test.each([
  ['manage', 'Your alerts could not be loaded'],
  ['history', 'Your alert history could not be loaded'],
])('the %s tab offers Retry when its list fails', async (tab, title) => {
  show(tab, {});

  expect(within((await screen.findByText(title)).parentElement).getByText('Retry')).toBeVisible();
});

test('a brand without alerts keeps only the announcements', async () => {
  show('manage', {}, { userAlerts: false });

  expect(await within(screen.getByRole('navigation')).findByRole('link')).toHaveTextContent(
    'Announcement History',
  );
});
