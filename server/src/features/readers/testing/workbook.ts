import { strToU8, zipSync } from 'fflate';

const STYLES = ['plain', 'date', 'dateTime', 'clock', 'percent', 'below', 'belowOne'] as const;

export type SheetCell = string | number | null | [value: number, style: (typeof STYLES)[number]];

const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** An xlsx file, laid out as Excel writes one. */
export function workbook(
  sheets: Record<string, SheetCell[][]>,
  is1904 = false,
  rewrite = (xml: string, _path: string) => xml,
): Uint8Array {
  const strings: string[] = [];
  const names = Object.keys(sheets);

  function cellXml(cell: SheetCell, reference: string): string {
    if (cell === null) return '';
    if (typeof cell === 'string')
      return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;

    const [value, style] = typeof cell === 'number' ? [cell, STYLES[0]] : cell;

    return `<c r="${reference}" s="${STYLES.indexOf(style)}"><f>1+1</f><v>${value}</v></c>`;
  }

  const rowXml = (cells: SheetCell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (row + 1))).join('')}</row>`;

  const parts = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook><workbookPr date1904="${Number(is1904)}"/><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d/m/yy\\ h:mm"/><numFmt numFmtId="165" formatCode="&quot;&lt;&quot;0.0"/><numFmt numFmtId="166" formatCode="[&lt;1]\\&lt;\\1;0.0"/></numFmts><cellXfs>${[0, 14, 164, 20, 9, 165, 166].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escape(text)}</t></si>`).join('')}</sst>`,
  };

  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, xml]) => [path, strToU8(rewrite(xml, path))]),
    ),
  );
}
