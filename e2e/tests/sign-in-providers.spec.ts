import {
  accountMenu,
  addPlatform,
  changeToken,
  createAccount,
  expect,
  heldToken,
  logInButton,
  signInDrawer,
  startTern,
  test as base,
} from '../support';
import { AUDIENCE, allowAtProvider, startIdentityProvider } from '../support/identity-provider';

const test = base.extend<{ connect: (settings, client) => ReturnType<typeof startTern> }>({
  /** Starts oidc-provider and a site, each knowing the other's address. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async connect({}, provide) {
    const provider = await startIdentityProvider();
    let site;

    await provide(async (settings, client) => {
      site = await startTern(['--empty'], settings(provider.issuer));
      provider.register(client(site.url));
      return site;
    });
    await site?.stop();
    provider.stop();
  },
});

const continueWith = (page, name: string) =>
  signInDrawer(page)
    .getByRole('button', { name: `Continue with ${name}` })
    .click();

test('@desktop federated sign-in returns to the action, and needs a verified address', async ({
  page,
  context,
  connect,
}) => {
  const site = await connect(
    (issuer) => ({
      TERN_FEDERATED_ISSUER: issuer,
      TERN_FEDERATED_CLIENT_ID: 'portal',
      TERN_FEDERATED_CLIENT_SECRET: 'a secret',
      TERN_FEDERATED_NAME: 'Harbor ID',
    }),
    (url) => ({ client_secret: 'a secret', redirect_uris: [`${url}/auth/callback/federated`] }),
  );
  const address = `${site.url}/data-console/${(await addPlatform(site)).obs_dataset_id}`;

  await page.goto(address);
  await page.getByRole('button', { name: /Mark As Favorite/ }).click();
  await continueWith(page, 'Harbor ID');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(signInDrawer(page)).toContainText('The sign-in was canceled');

  await continueWith(page, 'Harbor ID');
  await allowAtProvider(page, 'unverified');
  await expect(signInDrawer(page)).toContainText('has not verified your email address');
  expect(await site.call('v1/accounts')).toEqual([]);

  await context.clearCookies();
  await continueWith(page, 'Harbor ID');
  await allowAtProvider(page, 'rower');
  await expect(page.getByRole('button', { name: /Remove Favorite/ })).toBeVisible();
  await expect(page).toHaveURL(address);
  await expect(accountMenu(page)).toHaveText('Welcome, rower');

  await page.goto(`${site.url}/profile`);
  await expect(page.getByRole('main')).toContainText('rower@example.org');
  await expect(page.getByRole('button', { name: 'Add Username' })).toBeVisible();
  await expect(
    page.getByRole('button', { name: /(Edit|Change) (First|Last|Email|Password)/i }),
  ).toHaveCount(0);

  // An address that both have verified is one person.
  const { user_id } = await createAccount(site, { username: 'keeper', email: 'both@example.org' });
  await page.evaluate(() => localStorage.clear());
  await context.clearCookies();
  await page.reload();
  await continueWith(page, 'Harbor ID');
  await allowAtProvider(page, 'both');
  await expect(accountMenu(page)).toHaveText('Welcome, keeper');
  expect((await site.call('v1/accounts')).at(-1)).toMatchObject({ user_id });
});

for (const [renewal, grants] of [
  ['in a frame', ['authorization_code']],
  ['with a refresh token', ['authorization_code', 'refresh_token']],
] as const) {
  test(`@desktop an outside provider signs in, renews ${renewal}, and signs out`, async ({
    page,
    connect,
  }) => {
    const site = await connect(
      (issuer) => ({
        TERN_OIDC_ISSUER: issuer,
        TERN_OIDC_CLIENT_ID: 'portal',
        TERN_OIDC_AUDIENCE: AUDIENCE,
        ...(grants.length > 1 && { TERN_OIDC_SCOPE: 'openid profile email offline_access' }),
      }),
      (url) => ({
        token_endpoint_auth_method: 'none',
        grant_types: grants,
        redirect_uris: [`${url}/auth/callback`],
        post_logout_redirect_uris: [`${url}/`],
      }),
    );

    await page.goto(`${site.url}/profile?from=mail`);
    await continueWith(page, '127.0.0.1');
    await allowAtProvider(page, 'rower');
    await expect(page.getByRole('main')).toContainText('rower@example.org');
    await expect(page).toHaveURL(`${site.url}/profile?from=mail`);

    const first = await heldToken(page);
    expect('refresh_token' in first.outside).toBe(grants.length > 1);
    await changeToken(page, { renew_at: 0 });
    await page.reload();
    await expect(accountMenu(page)).toHaveText('Welcome, rower');

    const { access_token: renewed, outside } = await heldToken(page);
    const getUser = (token: string) => site.call('v1/user', undefined, 'GET', token);
    expect(renewed).not.toBe(first.access_token);
    expect(await getUser(renewed)).toMatchObject({ family_name: 'Outside', email_verified: true });
    await expect(getUser(outside.id_token)).rejects.toThrow('401');

    await accountMenu(page).click();
    await page.getByRole('button', { name: 'Log out' }).click();
    await page.getByRole('button', { name: 'Sign out' }).click();
    await expect(getUser(renewed)).rejects.toThrow('Signature verification failed');

    await logInButton(page).click();
    await continueWith(page, '127.0.0.1');
    await expect(page.getByRole('button', { name: 'Allow' })).toBeVisible();
  });
}
