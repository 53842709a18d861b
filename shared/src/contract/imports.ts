import { z } from 'zod';
import { epochSeconds, id, idParam, isoTime, lineOfText } from './common';
import {
  fileMapping,
  fileReadingOptions,
  fileReport,
  fileSite,
  rejectedLine,
} from './file-reading';
import { ingestResult } from './ingest';

/** `GET` and `PUT v1/obs-datasets/{id}/import-settings`: how the platform's files are read. */
export const importSettings = fileReadingOptions.omit({ sheet: true }).strict();
export type ImportSettings = z.infer<typeof importSettings>;

const onOff = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' });

const jsonText = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue({ code: 'custom', message: 'must be JSON' });
    return z.NEVER;
  }
});

/** The query of `POST v1/obs-datasets/{id}/imports`. A misspelt dryRun must not store a file. */
export const importQuery = z.strictObject({
  filename: lineOfText(255).default('unnamed').describe('Names the import in the list'),
  dryRun: onOff.optional().describe('Say what would happen, and store nothing'),
  ...fileReadingOptions.shape,
  mapping: jsonText
    .pipe(fileMapping)
    .optional()
    .describe('JSON, such as {"Temp":{"standard_name":"sea_water_temperature","unit":"degF"}}'),
  mappingBytes: z.coerce
    .number()
    .int()
    .min(2)
    .max(1_000_000)
    .optional()
    .describe('For a mapping too long for a URL: the body starts with this many bytes of it'),
  sites: onOff
    .optional()
    .describe("Give each site's rows to a sampling location of the same group"),
  site: lineOfText(200).optional().describe("Take only this site's rows, for this platform"),
});
export type ImportQuery = z.infer<typeof importQuery>;

export const importedSite = fileSite.extend({
  is_new: z.boolean().describe('Its platform is made by this import'),
  obs_dataset_id: id.nullable().describe('Null for a new site in a dry run, and for one left out'),
  org_platform_id: z.string().nullable(),
  note: z.string().optional(),
});
export type ImportedSite = z.infer<typeof importedSite>;

export const previewSeries = z.object({
  column: z.string(),
  site: z.string().optional(),
  standard_name: z.string(),
  unit: z.string().describe("The id of the file's unit, which the points are in"),
  depth: z.number().nullable(),
  count: z.number().int(),
  first: epochSeconds,
  last: epochSeconds,
  date_only: z.boolean().describe('Its times stand for their UTC dates'),
  points: z
    .array(z.tuple([epochSeconds, z.union([z.number(), z.string()])]))
    .describe("At most 200, oldest first, with the peaks. A string is a limit such as '<0.1'."),
});
export type PreviewSeries = z.infer<typeof previewSeries>;

export const importCounts = ingestResult.omit({ rejected: true }).extend({
  rejected_count: z.number().int(),
});
export type ImportCounts = z.infer<typeof importCounts>;

/** What an import did, or in a dry run would do. */
export const importReport = z.object({
  ...importCounts.shape,
  rejected: z.array(rejectedLine).describe('The first 1,000'),
  ...fileReport.pick({ format: true, columns: true, rows: true, notes: true }).shape,
  sites: z.array(importedSite).describe('Where each site went, if a column names them'),
  options: fileReadingOptions.describe('What the file was read with: given now, or remembered'),
});
export type ImportReport = z.infer<typeof importReport>;

/** The reply of `POST v1/obs-datasets/{id}/imports`. */
export const importResult = z.object({
  import_id: id.nullable().describe('Null in a dry run'),
  dry_run: z.boolean(),
  ...importReport.shape,
  preview: z.array(previewSeries).optional().describe('In a dry run, the first 100 series'),
});
export type ImportResult = z.infer<typeof importResult>;

export const importState = z.enum(['running', 'done', 'undoing', 'undone', 'failed']);
export type ImportState = z.infer<typeof importState>;

/** `GET v1/obs-datasets/{id}/imports` replies with a list of these, newest first. */
export const importRecord = z.object({
  import_id: id,
  filename: z.string(),
  state: importState.describe('A failed import has been rolled back'),
  created_at: isoTime,
  user_id: id.nullable(),
  ingest_key_id: id.nullable(),
  progress: z.number().describe('The share that has been committed, from 0 to 1'),
  failure: z.string().nullable(),
  ...importCounts.shape,
});
export type ImportRecord = z.infer<typeof importRecord>;

export const importListQuery = z.object({
  before: idParam.optional().describe('Only those with a lower import_id. A reply holds 100.'),
});

/** `GET v1/obs-datasets/{id}/imports/{importId}` */
export const importDetails = importRecord.extend(importReport.shape);
export type ImportDetails = z.infer<typeof importDetails>;

export const importPath = z.object({ id: idParam, importId: idParam });

/** The reply of `DELETE v1/obs-datasets/{id}/imports/{importId}`. */
export const undoResult = z.object({
  removed: z.number().int().describe("The import's readings that were still stored"),
  restored: z.number().int().describe('Those that they had replaced, which are put back'),
  removed_sites: z.number().int().describe('Sampling locations that were left empty'),
});
export type UndoResult = z.infer<typeof undoResult>;
