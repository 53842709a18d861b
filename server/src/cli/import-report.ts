import type {
  ColumnReport,
  ImportCounts,
  ImportRecord,
  ImportResult,
  ImportedSite,
  UndoResult,
} from '@tern/shared/contract';
import { printable } from '../infra/printable';

const SHOWN_REJECTIONS = 10;

const count = (value: number): string => value.toLocaleString('en-US');

function table(title: string, rows: [string, string][]): string[] {
  const width = Math.min(40, Math.max(...rows.map(([name]) => name.length)));
  const lines = rows.map(([name, text]) => printable(`  ${name.padEnd(width)}  ${text}`));

  return rows.length > 0 ? [`${title}:`, ...lines] : [];
}

function describeCounts(counts: ImportCounts): string {
  const { accepted, duplicates, replaced, missing, rejected_count: rejected } = counts;

  return Object.entries({ accepted, duplicates, replaced, missing, rejected })
    .map(([name, value]) => `${count(value)} ${name}`)
    .join(', ');
}

function describeColumn({ role, standard_name, depth, unit, note, reason }: ColumnReport): string {
  if (role === 'ignore') return `not read: ${reason ?? 'as the mapping asks'}`;

  const place = depth === undefined ? '' : ` at ${depth} m`;
  return `${standard_name ?? role}${place}${unit ? `, in ${unit}` : ''}${note ? `. ${note}` : ''}`;
}

function describeSite({ org_platform_id: id, is_new, note }: ImportedSite): string {
  return [id, is_new && '(new)', note].filter(Boolean).join(' ');
}

export function describeResult(filename: string, result: ImportResult): string {
  const { columns, sites, rejected, rejected_count, notes } = result;
  const outcome = result.dry_run ? 'dry run, nothing stored' : `import ${result.import_id}`;
  const some = rejected_count > SHOWN_REJECTIONS ? `, the first ${SHOWN_REJECTIONS}` : '';

  return [
    ...table(
      'Columns',
      columns.map((column) => [column.name, describeColumn(column)]),
    ),
    ...table(
      'Sites',
      sites.map((site) => [site.name, describeSite(site)]),
    ),
    ...table(
      `Rejected${some}`,
      rejected.slice(0, SHOWN_REJECTIONS).map(({ line, reason }) => [`line ${line}`, reason]),
    ),
    ...notes.map(printable),
    `${filename} (${outcome}): ${describeCounts(result)}.`,
  ].join('\n');
}

export function describeImports(imports: ImportRecord[]): string {
  const rows = imports.map((one): [string, string] => [
    String(one.import_id),
    `${one.created_at.slice(0, 16)}Z  ${one.state.padEnd(7)}  ${one.filename}: ${one.failure ?? describeCounts(one)}`,
  ]);

  return table('Imports, newest first', rows).join('\n') || 'No file has been imported.';
}

export function describeUndo({ removed, restored, removed_sites: sites }: UndoResult): string {
  const emptied = sites > 0 ? ` Empty sites removed: ${count(sites)}.` : '';

  return `Undone: ${count(removed)} removed, ${count(restored)} restored.${emptied}`;
}
