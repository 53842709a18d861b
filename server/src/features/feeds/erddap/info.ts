import type { Address, GetTable, Table } from './server';

export type Attributes = Partial<Record<string, string>>;

export interface Variable {
  name: string;
  isNumeric: boolean;
  attributes: Attributes;
}

/** What `info/ID/index.json` says about a dataset. */
export interface Info {
  global: Attributes;
  variables: Variable[];
}

export function readInfo({ columnNames, rows }: Table): Info {
  const global: Attributes = {};
  const variables = new Map<string, Variable>();

  if (columnNames[0] !== 'Row Type') throw new Error("the reply is not a dataset's description");

  for (const row of rows) {
    // The database stores no NUL.
    const [kind, name = '', attribute = '', type, value] = row.map((cell) =>
      typeof cell === 'string' || typeof cell === 'number'
        ? String(cell).replaceAll('\0', '').trim()
        : '',
    );
    const attributes = name === 'NC_GLOBAL' ? global : variables.get(name)?.attributes;

    if (kind === 'dimension') throw new Error('it is a grid, and only tabledap datasets are read');
    if (kind === 'variable') {
      variables.set(name, {
        name,
        isNumeric: type !== 'String' && type !== 'char',
        attributes: {},
      });
    }
    if (kind === 'attribute' && attributes && value) attributes[attribute] = value;
  }
  return { global, variables: [...variables.values()] };
}

export async function fetchInfo(
  get: GetTable,
  address: Address,
  signal: AbortSignal,
): Promise<Info> {
  const table = await get(address.serverUrl, `/info/${address.datasetId}/index.json`, signal);

  if (!table) throw new Error('the server has no such dataset');
  return readInfo(table);
}

/** The numbers of an attribute such as `actual_range`. */
export function numbersOf(attribute: string | undefined): number[] {
  return (attribute?.split(',') ?? []).map(Number).filter(Number.isFinite);
}

export function rangeOf(variable: Variable | undefined): [number, number] | undefined {
  const [low, high] = numbersOf(variable?.attributes.actual_range);

  return low === undefined || high === undefined ? undefined : [low, high];
}
