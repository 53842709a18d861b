import {
  createAccount,
  expect,
  expectAccessible,
  logIn,
  openOutbox,
  signIn,
  test,
  uniqueWord,
} from '../support';

async function createGroup(server) {
  const admin = await createAccount(server, { given_name: 'Harbor', family_name: 'Master' });
  const name = `Lab ${uniqueWord()}`;
  const group = await admin.call('v1/organizations', { name, description: '<p>Buoys.</p>' });

  return {
    admin,
    name,
    id: group.organization_id,
    path: `v1/organizations/${group.organization_id}`,
  };
}

test(
  'an admin answers requests, changes roles, archives, invites and hands over',
  { tag: '@desktop' },
  async ({ page, server }) => {
    const { admin, name, id, path } = await createGroup(server);
    const diver = await createAccount(server, { given_name: 'Field', family_name: 'Diver' });
    const visitor = await createAccount(server, { given_name: 'Day', family_name: 'Visitor' });
    const section = (title: string) => page.getByRole('region', { name: title, exact: true });
    const press = (label: string) => page.getByRole('button', { name: label, exact: true }).click();

    await signIn(page, server, admin);
    const listening = page.waitForResponse(
      (reply) => reply.url().endsWith('/v1/live') && 'authorization' in reply.request().headers(),
    );
    await page.goto('/profile/groups');
    await expect(page.getByRole('main')).toContainText('Administrator');
    await listening;

    await diver.call(`${path}/join-requests`, {});
    await visitor.call(`${path}/join-requests`, {});
    await press('Notifications, 2 new');
    await page.getByRole('dialog').getByRole('link', { name }).first().click();
    await expect(section('Requests')).toContainText(diver.email);

    await press('Decline Day Visitor');
    await press('Accept Field Diver');
    await expect(section('Requests')).toContainText('Nobody is waiting to join.');
    await expect(section('Requests')).toBeFocused();
    await page.getByLabel('Role of Field Diver').selectOption('contributor');
    await expect(page.getByText('Field Diver is now a contributor.')).toBeVisible();
    await expect(page.getByLabel('Role of Field Diver')).toHaveValue('contributor');

    await press('Archive Field Diver');
    await expect(section('Archived Members')).toContainText('Contributor · Archived');

    await press('Invite a Member');
    await press('Send Invitation');
    await expect(section('Invitations').getByRole('alert')).toHaveText([
      'Email is required',
      'Role is required',
    ]);
    await section('Invitations').getByLabel('Email').fill(visitor.email);
    await section('Invitations').getByLabel('Role').selectOption('member');
    await press('Send Invitation');
    await expect(section('Invitations')).toContainText('Expires in 14 days');
    await expectAccessible(page);
    await press(`Revoke the invitation to ${visitor.email}`);
    await expect(section('Invitations').getByRole('listitem')).toHaveCount(0);

    await press('Recover Field Diver');
    await expect(section('Members').getByRole('listitem')).toHaveCount(2);
    await page.getByLabel('Search Members').fill('harb');
    await expect(section('Members').getByRole('listitem')).toHaveText([/Harbor Master \(you\)/]);

    const dialog = page.getByRole('alertdialog', { name: 'Are you sure?' });
    await page.getByLabel('Role of Harbor Master').selectOption('member');
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByLabel('Role of Harbor Master')).toHaveValue('admin');

    await press(`Leave ${name}`);
    await press('Leave Group');
    await expect(dialog.getByRole('alert')).toHaveText('Choose a new administrator');
    await dialog.getByLabel('New administrator').selectOption({ index: 1 });
    await press('Leave Group');
    await expect(page).toHaveURL(`/data-console/groups/${id}`);
    await expect(page.getByRole('button', { name: 'Request to Join', exact: true })).toBeVisible();
    expect(await diver.call('v1/user-organizations')).toMatchObject([
      { organization_role: 'admin' },
    ]);
  },
);

test(
  'a visitor asks to join, is let in, leaves, and returns by invitation',
  { tag: '@phone' },
  async ({ page, server }) => {
    const { admin, name, id, path } = await createGroup(server);
    const guest = await createAccount(server);
    const main = page.getByRole('main');
    const press = (label: string) => page.getByRole('button', { name: label, exact: true }).click();

    await page.goto(`/data-console/groups/${id}?tab=members`);
    await expect(main).toContainText(
      'You must be a member of this organization to view its members.',
    );
    await press('Request to Join');
    await logIn(page, guest);
    await expect(main).toContainText('Pending');

    await press(`Withdraw request to join ${name}`);
    await press('Request to Join');
    await press(`Resend request to join ${name}`);
    await expect(page.getByText(`Your request was sent to ${name} again.`)).toBeVisible();

    const [request] = await admin.call('v1/join-requests');
    await admin.call(`v1/user-organizations/${request.user_organization_id}/accept`, {});
    await expect(main.getByRole('listitem').filter({ hasText: 'Harbor Master' })).toContainText(
      'Administrator',
    );
    await expect(main).not.toContainText(admin.email);

    await press('Leave Group');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Leave Group' }).click();
    await expect(page.getByRole('button', { name: 'Request to Join', exact: true })).toBeVisible();

    await admin.call(`${path}/invitations`, {
      email: guest.email,
      organization_role: 'contributor',
    });
    const mail = (await openOutbox(server).read()).find(({ subject }) =>
      subject?.includes(`invited to join ${name}`),
    );
    await page.goto(/See the invitation: (\S+)/.exec(mail!.text)![1]);
    await expect(main).toContainText('Harbor Master invited you as a contributor');
    await press(`Accept ${name}`);
    await expect(main.getByText('Contributor', { exact: true })).toBeVisible();
    await expectAccessible(page);
  },
);
