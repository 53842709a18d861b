import { arrangeMembers } from './arrange';
import { areInvitesValid, inviteErrors, withNewRow } from './invite-rules';

const MEMBERS = [
  ['technician', 'contributor'],
  ['Analyst', 'member'],
  ['operator', 'admin'],
  ['Élève', 'member'],
].map(([name, organization_role]) => ({
  name,
  organization_role,
  user: { user_metadata: { email: `${organization_role}@example.org` } },
}));

test.each([
  ['', 'name_asc', 'Analyst Élève operator technician'],
  ['', 'name_desc', 'technician operator Élève Analyst'],
  ['', 'permission_desc', 'operator technician Analyst Élève'],
  ['', 'permission_asc', 'Analyst Élève technician operator'],
  ['eleve', 'name_asc', 'Élève'],
  ['admin@', 'name_asc', 'operator'],
])('members matching "%s" by %s', (search, sort, names) => {
  expect(arrangeMembers(MEMBERS, search, sort).map(({ name }) => name)).toEqual(names.split(' '));
});

test('an invite row needs one new address and a role', () => {
  const first = { key: 1, email: 'Deck+1@example.org ', role: 'member' };
  const rows = withNewRow([first]);
  const errorFor = (email: string) => {
    const row = { key: 2, email, role: 'admin' };

    return inviteErrors(row, [first, row]).email;
  };

  expect(inviteErrors(rows[1], rows)).toEqual({
    email: 'Email is required',
    role: 'Role is required',
  });
  expect([[], [first], rows].map(areInvitesValid)).toEqual([true, true, false]);
  expect(errorFor('deck+1@example.org')).toBe('Email is listed twice');
  for (const slip of ['deck', 'deck@example', 'a@example.org, b@example.org']) {
    expect(errorFor(slip)).toBe('Email must look like name@example.org');
  }
});
