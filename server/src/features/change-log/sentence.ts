import { printable } from '../../infra/printable';
import type { Fields, Subjects } from './subjects';
import type { Part } from './tables';
import { WORDING } from './wording';

// prettier-ignore
const IRREGULAR: Record<string, string> = {
  flag: 'flagged', give: 'gave', go: 'went', hide: 'hid', leave: 'left', make: 'made', put: 'put',
  resend: 'resent', reset: 'reset', say: 'said', send: 'sent', set: 'set', stop: 'stopped',
  take: 'took', undo: 'undid', withdraw: 'withdrew', write: 'wrote',
};

/** The most particular first. */
const SLOTS = ['person', 'item', 'parameter', 'platform', 'group'] as const;

/** The only text of a request that is kept. Any other may be a secret, or about a person. */
const SHOWN_TEXT = ['reason', 'event', 'collection_status', 'organization_role', 'filename'];
const LONGEST_DETAIL = 300;

function pastTense(verb: string): string {
  const regular = verb.replace(/([^aeiou])y$/, '$1i').replace(/e?$/, 'ed');

  return IRREGULAR[verb] ?? regular;
}

/** 'Set a limit, or remove it' becomes 'set a limit'. */
function fromSummary(summary: string): string {
  const [clause = ''] = summary.split(/[,:] /);

  return clause.replace(/^(\w+)(?: (or|and) (\w+))?/, (_, first: string, joint, second?: string) =>
    [pastTense(first.toLowerCase()), joint, second && pastTense(second)].filter(Boolean).join(' '),
  );
}

/** What was done, to follow the name of who did it. `route` is as in 'PUT /v1/datasets/:id'. */
export function composeSentence(
  route: string,
  summary: string,
  body: Fields,
  { userId, ...things }: Subjects,
): Part[] {
  const person: Part = { text: 'a user', is_name: true, is_person: true };
  const names: Record<string, Part | undefined> = { ...things, ...(userId && { person }) };
  const wording = WORDING[route];
  const listed = SLOTS.filter((slot) => names[slot]).map((slot) => `{${slot}}`);
  const template =
    (typeof wording === 'function' ? wording(body) : wording) ||
    [fromSummary(summary), listed.join(', ')].filter(Boolean).join(': ');

  return template
    .split(/\{(person|item|parameter|platform|group)\}/)
    .map((text, index) => (index % 2 === 0 ? { text } : (names[text] ?? { text: '(unknown)' })))
    .filter(({ text }) => text !== '');
}

/** The switches and the few safe texts that were sent, then the names of an edit's other fields. */
export function listDetails(method: string, fields: Fields): string[] {
  const details: string[] = [];
  const others: string[] = [];

  for (const [key, value] of Object.entries(fields)) {
    const label = key.replaceAll('_', ' ');

    if (typeof value === 'boolean') details.push(`${label}: ${value ? 'yes' : 'no'}`);
    else if (typeof value === 'string' && SHOWN_TEXT.includes(key)) {
      details.push(`${label}: ${value}`);
    } else if (!/(_id|^decision|^role|^email)$/.test(key)) others.push(label);
  }
  if (method !== 'POST' && others.length > 0) details.push(`saved: ${others.join(', ')}`);

  return details.map((text) => printable(text).slice(0, LONGEST_DETAIL));
}
