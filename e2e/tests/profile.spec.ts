import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  createAccount,
  expect,
  expectAccessible,
  logIn,
  logInButton,
  logOut,
  openOutbox,
  signIn,
  signInDrawer,
  test,
  uniqueWord,
  type Server,
} from '../support';

const rowOf = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const button = (within, name: string) => within.getByRole('button', { name, exact: true });
const expectNotice = (page: Page, text: string) => expect(page.getByText(text)).toBeVisible();

async function openProfile(page: Page, server: Server) {
  const account = await createAccount(server);

  await signIn(page, server, account);
  await page.goto('/profile');
  return account;
}

/** By keyboard: opening a row puts the focus in its field. */
async function edit(page: Page, label: string, text: string) {
  await page.getByRole('button', { name: new RegExp(`^(Edit|Add) ${label}$`) }).press('Enter');
  await expect(page.getByRole('textbox', { name: label })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

async function enterCode(page: Page, code: string) {
  await page.getByLabel('Verification Code').fill(code);
  await button(page, 'Verify').click();
}

test('names and a picture are changed, and kept', async ({ page, server }) => {
  const username = uniqueWord();
  const picture = page.getByRole('img', { name: 'Your picture' });

  async function upload(name: string, buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser');

    await page.getByRole('button', { name: /^(Upload|Change) Picture$/ }).click();
    await (await chooser).setFiles({ name, buffer, mimeType: 'image/png' });
  }

  await openProfile(page, server);
  await edit(page, 'First Name', '<b>Deck</b>');
  await expectNotice(page, 'First Name updated successfully.');
  await expect(button(page, 'Edit First Name')).toBeFocused();

  await edit(page, 'Username', 'no spaces');
  await expect(rowOf(page, 'Username').getByRole('alert')).toContainText('Username must be 3 to');
  await page.getByRole('textbox', { name: 'Username' }).fill(username);
  await button(page, 'Save').click();
  await expectNotice(page, 'Username updated successfully.');

  // Bytes after a PNG's end are ignored. This fits the limit only if the page shrinks it.
  const padding = Buffer.alloc(11 * 1024 * 1024);
  await upload('lake.png', Buffer.concat([await page.screenshot(), padding]));
  await expectNotice(page, 'Picture updated successfully.');
  await upload('blank.png', padding);
  await expectNotice(page, 'The picture is over the limit of 10 MB');
  await expectAccessible(page);

  await page.reload();
  await expect(picture).toHaveJSProperty('naturalWidth', 384);
  await expect(rowOf(page, 'First Name')).toContainText('<b>Deck</b>');
  await expect(rowOf(page, 'Username')).toContainText(username);

  await button(page, 'Remove Picture').click();
  await expect(picture).toBeHidden();
  await expect(button(page, 'Upload Picture')).toBeFocused();
});

test('a new email address and a phone number are verified by code', async ({ page, server }) => {
  const outbox = openOutbox(server);
  const email = `${uniqueWord()}@example.org`;
  const account = await openProfile(page, server);
  const line = String(account.user_id).padStart(4, '0');

  await edit(page, 'Email', email);
  await expectNotice(page, 'Email updated successfully. Enter the code to start using');
  await expect(rowOf(page, 'Email')).toContainText('Unverified');
  await expect(page.getByLabel('Verification Code')).toBeFocused();
  await expectAccessible(page);

  const first = await outbox.nextCode(email);
  await enterCode(page, first === '000000' ? '000001' : '000000');
  await expectNotice(page, 'This code is not right.');

  await button(page, 'Resend Code').click();
  await expectNotice(page, 'Email verification code resent.');
  await enterCode(page, await outbox.nextCode(email));
  await expectNotice(page, 'Email verified successfully.');
  await expect(button(page, 'Edit Email')).toBeFocused();

  await edit(page, 'Phone Number', `216.555.${line}`);
  await expect(rowOf(page, 'Phone Number')).toContainText(`(216) 555-${line}Unverified`);

  // Phones often reload a page while its owner reads the text.
  await page.reload();
  await enterCode(page, await outbox.nextCode(`+1216555${line}`));
  await expectNotice(page, 'Phone Number verified successfully.');
  await expect(page.getByText('Verified', { exact: true })).toHaveCount(2);
  expect(await account.call('v1/user')).toMatchObject({ email, phone_number_verified: true });
});

test('a changed password signs in', { tag: '@desktop' }, async ({ page, server }) => {
  const account = await openProfile(page, server);
  const password = 'Shelf-ice-2';

  await button(page, 'Change Password').click();
  await page.getByLabel('Old Password', { exact: true }).fill('Not-the-one');
  await page.getByLabel('New Password', { exact: true }).fill(password);
  await button(page, 'Save').click();
  await expectNotice(page, 'The old password is incorrect.');

  await page.getByLabel('Old Password', { exact: true }).fill(account.password);
  await button(page, 'Save').click();
  await expectNotice(page, 'Password updated successfully.');

  await logOut(page);
  await page.goto('/profile');
  await logIn(page, { ...account, password });
  await expect(rowOf(page, 'Email')).toContainText(account.email);
});

test('my data is exported, and my account deleted', async ({ page, server }) => {
  const { email } = await openProfile(page, server);
  const download = page.waitForEvent('download');

  await button(page, 'Export My Data').click();
  const file = await download;
  expect(file.suggestedFilename()).toBe('tern-my-data.json');
  expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toMatchObject({ user: { email } });

  await button(page, 'Delete My Account').click();
  await expect(button(page, 'Cancel')).toBeFocused();
  await button(page, 'Delete Account').click();

  await expectNotice(page, 'Your account has been deleted.');
  await expect(rowOf(page, 'Email')).toBeHidden();
  await expect(logInButton(page)).toBeVisible();
  await expect(signInDrawer(page)).toBeHidden();
  expect(await server.call('v1/accounts')).not.toContainEqual(expect.objectContaining({ email }));
});
