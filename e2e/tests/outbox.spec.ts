import { createAccount, expect, expectAccessible, signIn, test, uniqueWord } from '../support';

test("a demo's outbox shows the code that a profile waits for", async ({ page, demo }) => {
  const email = `${uniqueWord()}.of.a.rather.long.address@harbor.example.org`;

  await signIn(page, demo, await createAccount(demo));
  await page.goto(`${demo.url}/profile`);
  await page.getByRole('button', { name: 'Edit Email' }).click();
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.keyboard.press('Enter');

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Find the code in the outbox.' }).click();
  const outbox = await opened;
  const messages = outbox.getByRole('listitem').filter({ hasText: `To ${email}` });

  await expect(messages).toContainText(['Verify your email address for Tern']);
  await expectAccessible(outbox);

  await page.getByRole('button', { name: 'Resend Code' }).click();
  await expect(messages).toHaveCount(2);

  const code = messages.first().getByText(/^\d{6}$/);
  await page.getByLabel('Verification Code').fill(await code.innerText());
  await page.getByRole('button', { name: 'Verify', exact: true }).click();
  await expect(page.getByText('Email verified successfully.')).toBeVisible();
});

test('a real site has no outbox page', { tag: '@desktop' }, async ({ page }) => {
  await page.goto('/outbox');
  await expect(page.getByRole('heading', { name: 'Uh oh!' })).toBeVisible();
});
