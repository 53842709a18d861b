import { namesakeWarning } from './namesakes';

const APPLICANT = { organization_id: 1, name: 'Pier Club', verified_at: null };

test.each([
  ['Pier Club II', null, undefined],
  ['PIER club', null, 'Another group has this name too. Check which is the real one.'],
  ['Pier Club', '2027-01-01T00:00:00Z', 'A verified group already has this name.'],
])('beside %s, verified at %s, the warning is %s', (name, verified_at, warning) => {
  const other = { organization_id: 2, name, verified_at };

  expect(namesakeWarning(APPLICANT, [APPLICANT, other])).toBe(warning);
});
