import { keepDraft, recallDraft, type KeptDraft } from './kept-draft';

const DRAFT: KeptDraft = {
  isApplying: true,
  details: { name: 'Pier Club', description: '<p>Buoys.</p>', url: '' },
  invites: [{ key: 1, email: 'deck@example.org', role: 'member' }],
  application: { position: 'Skipper', years: '', phone: '', purpose: '' },
  imageCount: 2,
};

afterEach(() => sessionStorage.clear());

test('a draft comes back to its author alone, until it is forgotten', () => {
  keepDraft(1, DRAFT);
  expect(recallDraft(1)).toEqual(DRAFT);
  expect(recallDraft(2).details.name).toBe('');

  keepDraft(1, null);
  expect(recallDraft(1).details.name).toBe('');
});

test.each([
  '{',
  '7',
  JSON.stringify({ ...DRAFT, details: null }),
  JSON.stringify({ ...DRAFT, invites: [{ key: 1 }] }),
  JSON.stringify({ ...DRAFT, application: { ...DRAFT.application, years: 4 } }),
])('a damaged draft gives an empty form: %#', (text) => {
  keepDraft(1, DRAFT);
  sessionStorage.setItem(sessionStorage.key(0)!, text);

  expect(recallDraft(1)).toEqual(recallDraft(2));
});
