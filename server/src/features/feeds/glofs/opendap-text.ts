import type { VariableInfo } from '../../../infra/netcdf/dataset';

export interface Declaration {
  type: string;
  name: string;
  shape: number[];
}

const DECLARATION =
  /\b(Byte|U?Int(?:16|32)|Float(?:32|64)|String|Url)\s+([^\s[;]+)\s*((?:\[[^\]]*\]\s*)*);/g;

/** The variables of a DDS, in the order in which their data follows. A grid's maps come after it. */
export function readDds(text: string): Declaration[] {
  if (!/^\s*Dataset\s*\{[^]*\}[^{}]*;\s*$/.test(text)) {
    throw new Error(refusalIn(text) ?? 'the reply is not a whole OPeNDAP description');
  }

  return [...text.matchAll(DECLARATION)].map(([, type = '', name = '', sizes = '']) => ({
    type,
    name,
    shape: [...sizes.matchAll(/(?<!\d)(\d+)\s*\]/g)].map(([, size]) => Number(size)),
  }));
}

/** The message of an OPeNDAP error, which some servers send with status 200. */
export function refusalIn(text: string): string | undefined {
  return /^\s*Error\s*\{[^]*?message\s*=\s*"([^"]{1,200})/.exec(text)?.[1];
}

const TOKEN = /"(?:[^"\\]|\\[^])*"|[{};,]|[^\s{};,"]+/g;

/** Each variable's attributes in a DAS. Of a list, only the first value is kept. */
export function readDas(text: string): Map<string, VariableInfo['attributes']> {
  const variables = new Map<string, VariableInfo['attributes']>();
  const path: string[] = [];
  let words: string[] = [];

  for (const [token] of text.matchAll(TOKEN)) {
    if (!'{};'.includes(token)) {
      words.push(token);
      continue;
    }

    const [type = '', name = '', value = ''] = words;
    const [, variable = ''] = path;

    if (token === '{') path.push(type);
    else if (token === '}') path.pop();
    else if (path.length === 2) {
      const read = /^(String|Url)$/.test(type) ? value.replace(/^"|"$/g, '') : Number(value);

      variables.set(variable, { ...variables.get(variable), [name]: read });
    }
    words = [];
  }

  if (path.length > 0 || !/^\s*Attributes\s*\{/.test(text)) {
    throw new Error(refusalIn(text) ?? 'the reply is not a whole list of OPeNDAP attributes');
  }
  return variables;
}
