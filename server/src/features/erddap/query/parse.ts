import { queryError } from '../errors';
import type { Column } from '../tables/table';

export type Operator = '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface Constraint {
  column: Column;
  operator: Operator;
  /** As it was written. */
  value: string;
}

const STEPS = [
  'distinct',
  'orderBy',
  'orderByDescending',
  'orderByMax',
  'orderByMin',
  'orderByMinMax',
] as const;

/** An empty part, an option for ERDDAP's graphs, or the units that are given anyway. */
const NO_EFFECT = /^(|\..*|units\("UDUNITS"\))$/s;

export interface Step {
  name: (typeof STEPS)[number];
  /** Places among the query's columns. */
  keys: number[];
}

export interface Query {
  columns: Column[];
  constraints: Constraint[];
  steps: Step[];
}

/** Clients encode none, some or all of a query, its ampersands included, so it is decoded whole. */
function decode(raw: string): string {
  try {
    return decodeURIComponent(raw.replaceAll('+', ' '));
  } catch {
    throw queryError('The query is not valid percent-encoded UTF-8. Write % as %25.');
  }
}

/** Splits at each ampersand that is not inside double quotes. */
function splitParts(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  let isQuoted = false;

  for (let at = 0; at < text.length; at += 1) {
    if (text[at] === '\\') at += 1;
    else if (text[at] === '"') isQuoted = !isQuoted;
    else if (text[at] === '&' && !isQuoted) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  if (isQuoted) throw queryError('A closing doublequote is missing.');

  return [...parts, text.slice(start)].map((part) => part.trim());
}

function splitNames(list: string): string[] {
  return list === '' ? [] : list.split(',').map((name) => name.trim());
}

export function columnNamed(columns: readonly Column[], name: string, role = 'variable'): Column {
  const column = columns.find((candidate) => candidate.name === name);

  if (!column) throw queryError(`Unrecognized ${role}="${name}".`);
  return column;
}

function parseColumns(list: string, available: Column[]): Column[] {
  if (/[<>=(]/.test(list)) {
    throw queryError(`All constraints (including "${list}") must be preceded by '&'.`);
  }

  const columns = splitNames(list).map((name) => columnNamed(available, name));
  const repeated = columns.find((column, index) => columns.indexOf(column) !== index);

  if (repeated) {
    throw queryError(`variable=${repeated.name} is listed twice in the results variables list.`);
  }
  return columns.length > 0 ? columns : available;
}

function parseStep(word: string, argument: string, columns: Column[]): Step {
  const name = STEPS.find((step) => step === word);

  if (!name) throw queryError(`${word}() is not supported. Use ${STEPS.join(', ')}.`);
  if (name === 'distinct') {
    if (argument !== '') throw queryError('distinct() takes no argument.');
    return { name, keys: columns.map((_, index) => index) };
  }

  const list = /^"([^"]+)"$/.exec(argument)?.[1];
  if (!list) throw queryError(`${name} takes variables in double quotes, as in ${name}("time").`);

  const keys = splitNames(list).map((key) => {
    const index = columns.findIndex((column) => column.name === key);

    if (index < 0) throw queryError(`'${name}' variable=${key} isn't in the results variables.`);
    return index;
  });
  return { name, keys };
}

function parseConstraint(part: string, available: Column[]): Constraint {
  const [, name = '', operator, value = ''] = /^([^!<>=]*)(=~|[!<>]=|[<>=])(.*)$/s.exec(part) ?? [];

  if (!operator) throw queryError(`No operator found in constraint="${part}".`);

  const column = columnNamed(available, name.trim(), 'constraint variable');
  if (operator === '=~') throw queryError('The =~ operator is not supported. Use = or !=.');

  return { column, operator: operator as Operator, value: value.trim() };
}

/** Reads `var,var&constraint&step()`. */
export function parseQuery(raw: string, available: Column[]): Query {
  const [list = '', ...parts] = splitParts(decode(raw));
  const query: Query = { columns: parseColumns(list, available), constraints: [], steps: [] };

  for (const part of parts.filter((text) => !NO_EFFECT.test(text))) {
    const [, word, argument = ''] = /^(\w+)\((.*)\)$/s.exec(part) ?? [];

    if (word) query.steps.push(parseStep(word, argument.trim(), query.columns));
    else query.constraints.push(parseConstraint(part, available));
  }
  return query;
}
