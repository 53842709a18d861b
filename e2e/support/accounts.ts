import { createHash, randomBytes } from 'node:crypto';
import { expect, type Page } from '@playwright/test';

export const PASSWORD = 'Lake-effect';

/** A confirmed account of its own. `call` is the server's, in this person's name. */
export async function createAccount(server, { admin = false, ...fields } = {}) {
  const username = `u${randomBytes(4).toString('hex')}`;
  const details = {
    username,
    email: `${username}@example.org`,
    password: PASSWORD,
    given_name: 'Test',
    family_name: 'Paddler',
    ...fields,
  };
  const { user_id } = await server.call('v1/accounts', {
    ...details,
    role: admin ? 'admin' : 'user',
  });

  async function call(path: string, body?: object, method?: string) {
    const { access_token } = await server.call('v1/accounts/token', { user_id });

    return server.call(path, body, method, access_token);
  }

  return { ...details, user_id: user_id as number, call };
}

/** Makes the drawer's calls without the drawer. The next page that is opened is signed in. */
export async function signIn(page: Page, { url }: { url: string }, { username, password }) {
  const client = { client_id: 'tern', redirect_uri: `${url}/auth/callback` };
  const verifier = randomBytes(32).toString('base64url');

  await page.request.post(`${url}/auth/sign-in`, {
    data: { login: username, password },
    failOnStatusCode: true,
  });
  const answer = await page.request.get(`${url}/auth/oauth2/authorize`, {
    maxRedirects: 0,
    params: {
      ...client,
      response_type: 'code',
      scope: 'openid',
      resource: 'urn:tern:api',
      code_challenge: createHash('sha256').update(verifier).digest('base64url'),
      code_challenge_method: 'S256',
    },
  });
  const code = new URL(answer.headers().location).searchParams.get('code')!;
  const grant = await page.request.post(`${url}/auth/oauth2/token`, {
    headers: { origin: url },
    form: { ...client, grant_type: 'authorization_code', code, code_verifier: verifier },
    failOnStatusCode: true,
  });

  const { access_token, expires_in } = await grant.json();
  const { sub } = JSON.parse(Buffer.from(access_token.split('.')[1], 'base64url').toString());
  const token = { access_token, subject: sub, renew_at: Date.now() + expires_in * 500 };

  await page.goto(`${url}/healthz`);
  await page.evaluate((text) => localStorage.setItem('auth_token', text), JSON.stringify(token));
}

export const signInDrawer = (page: Page) => page.getByRole('dialog', { name: 'Log in' });

export const logInButton = (page: Page) =>
  page.getByRole('banner').getByRole('button', { name: 'Log in', exact: true });

export const accountMenu = (page: Page) =>
  page.getByRole('banner').getByRole('button', { name: /^Welcome, / });

/** Fills the drawer, which must be open or opening, and waits for it to close. */
export async function logIn(page: Page, { username, password }) {
  const drawer = signInDrawer(page);

  await drawer.getByLabel('Username or Email').fill(username);
  await drawer.getByLabel('Password', { exact: true }).fill(password);
  await drawer.getByRole('button', { name: 'Log in' }).click();
  await expect(drawer).toBeHidden();
}

export async function logOut(page: Page) {
  await accountMenu(page).click();
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(logInButton(page)).toBeVisible();
}

export const heldToken = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('auth_token')!));

export const changeToken = (page: Page, change: object) =>
  page.evaluate((fields) => {
    const token = JSON.parse(localStorage.getItem('auth_token')!);
    localStorage.setItem('auth_token', JSON.stringify({ ...token, ...fields }));
  }, change);
