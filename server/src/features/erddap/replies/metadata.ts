import type { Result } from '../query/run';
import type { Attributes, Column } from '../tables/table';
import { toAscii } from './formats';

export interface Metadata {
  globals: Attributes;
  columns: readonly Column[];
}

const DAP_TYPES = { double: 'Float64', byte: 'Byte', String: 'String' };

interface Attribute {
  name: string;
  type: Column['type'];
  value: string;
}

/** A double keeps a decimal point, as ERDDAP writes it. */
function numberList(values: number[], type: Column['type']): string {
  const write = (value: number): string =>
    type === 'double' && Number.isInteger(value) ? value.toFixed(1) : String(value);

  return values.map(write).join(', ');
}

function listAttributes(attributes: Attributes, owner?: Column): Attribute[] {
  const type = owner?.type === 'byte' ? 'byte' : 'double';

  return Object.entries(attributes)
    .flatMap(([name, value]): Attribute[] => {
      if (value === undefined) return [];

      return typeof value === 'string'
        ? [{ name, type: 'String', value }]
        : [{ name, type, value: numberList(value, type) }];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function textResult(headings: string[], rows: string[][]): Result {
  const columns = headings.map((name): Column => ({ name, type: 'String', attributes: {} }));

  return { columns, batches: [rows] };
}

/** The rows of `info/ID/index`. */
export function infoResult({ globals, columns }: Metadata): Result {
  const rowsOf = (owner: string, attributes: Attribute[]): string[][] =>
    attributes.map(({ name, type, value }) => ['attribute', owner, name, type, value]);

  return textResult(
    ['Row Type', 'Variable Name', 'Attribute Name', 'Data Type', 'Value'],
    [
      ...rowsOf('NC_GLOBAL', listAttributes(globals)),
      ...columns.flatMap((column) => [
        ['variable', column.name, '', column.type, ''],
        ...rowsOf(column.name, listAttributes(column.attributes, column)),
      ]),
    ],
  );
}

/** OPeNDAP's Dataset Descriptor Structure. */
export function ddsText(columns: readonly Column[]): string {
  const lines = columns.map(({ name, type }) => `    ${DAP_TYPES[type]} ${name};\n`);

  return `Dataset {\n  Sequence {\n${lines.join('')}  } s;\n} s;\n`;
}

function dasBlock(owner: string, attributes: Attribute[]): string {
  const lines = attributes.map(({ name, type, value }) => {
    const written = type === 'String' ? `"${toAscii(value).replaceAll('"', '\\"')}"` : value;

    return `    ${DAP_TYPES[type]} ${name} ${written};\n`;
  });

  return `  ${owner} {\n${lines.join('')}  }\n`;
}

/** OPeNDAP's Dataset Attribute Structure. */
export function dasText({ globals, columns }: Metadata): string {
  const blocks = columns.map((one) => dasBlock(one.name, listAttributes(one.attributes, one)));

  return `Attributes {\n s {\n${blocks.join('')} }\n${dasBlock('NC_GLOBAL', listAttributes(globals))}}\n`;
}
