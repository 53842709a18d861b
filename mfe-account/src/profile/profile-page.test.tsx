import { QueryClientProvider, SiteContext, createQueryClient } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ProfilePage } from './profile-page';

const SITE = {
  brand: { name: 'Tern', colors: {}, fonts: {}, map: { markerColors: {} } },
  site: {},
};
const USER = {
  created_at: '2026-05-01T12:00:00Z',
  preferred_username: 'skipper',
  given_name: 'Deck',
  family_name: null,
  email: 'skipper@example.org',
  email_verified: true,
  pending_email: null,
  phone_number: null,
  identities: [],
};

let replies;

function show(user = {}, issuer: string | null = null) {
  replies = {
    'GET v1/user': { ...USER, ...user },
    'GET v1/sign-in': { issuer },
    ...replies,
  };
  render(
    <SiteContext value={SITE}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <ProfilePage />
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );
}

const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));
const editable = () =>
  screen
    .getAllByRole('group')
    .filter((row) => row.querySelector('button'))
    .map((row) => row.getAttribute('aria-label'));

beforeEach(() => {
  replies = {};
  AbortSignal.timeout ??= () => undefined;
  globalThis.fetch = async (url, { method }) => {
    const reply = replies[`${method} ${url.split('/api/')[1]}`];

    return { ok: !reply.status, status: reply.status ?? 200, json: async () => reply };
  };
});

test.each([
  ['a federated account', null, ['Username', 'Phone Number']],
  ["an outside provider's account", 'https://id.example.org', ['Phone Number']],
])('%s offers only what the provider does not own', async (_kind, issuer, rows) => {
  show({ identities: [{ provider: 'Harbor ID' }], email_verified: false }, issuer);

  await screen.findByText('You sign in with Harbor ID');
  await waitFor(() => expect(editable()).toEqual(rows));
});

test('a profile that fails to load offers Retry', async () => {
  replies['GET v1/user'] = { status: 400, detail: 'Not now.' };
  show();
  expect(await screen.findByRole('alert')).toHaveTextContent('Not now.');

  replies['GET v1/user'] = USER;
  await press('Retry');
  expect(await screen.findByText('skipper@example.org')).toBeVisible();
});

test('a refused change keeps what was typed, and Escape drops it', async () => {
  replies['PUT v1/user/phone'] = { status: 422, detail: 'This is not a phone number.' };
  show();

  await press('Add Phone Number');
  await userEvent.keyboard('555{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('This is not a phone number.');
  expect(screen.getByRole('textbox')).toHaveValue('555');

  await userEvent.keyboard('{Escape}');
  expect(screen.getByRole('button', { name: 'Add Phone Number' })).toHaveFocus();
});

test.each(['012345', '012 345', '０１２-３４５', 'From 22395: 012345 works for 10 minutes'])(
  'the code is found in the pasted text %j',
  async (text) => {
    show({ pending_email: 'new@example.org' });
    const field = await screen.findByLabelText('Verification Code');

    await userEvent.click(field);
    await userEvent.paste(text);
    expect(field).toHaveValue('012345');
  },
);

test("a group's last admin is told why the account stays", async () => {
  replies['DELETE v1/user'] = { status: 409, detail: 'You are the last admin of Harbor Lab.' };
  show();

  await press('Delete My Account');
  await press('Delete Account');
  expect(await screen.findByRole('alert')).toHaveTextContent('last admin of Harbor Lab');
});
