import { z } from 'zod';

export const fileFormat = z.enum(['csv', 'xlsx', 'toa5', 'ndbc', 'erddap-json']);
export type FileFormat = z.infer<typeof fileFormat>;

export const dateOrder = z.enum(['mdy', 'dmy', 'ymd']);
export type DateOrder = z.infer<typeof dateOrder>;

/**
 * What a column holds. `time` is a date, a time of day, or both. `height` is a depth that is
 * positive up. In a long table, `parameter` says what each row's `value` measures.
 */
export const columnRole = z.enum([
  'value',
  'time',
  'year',
  'month',
  'day',
  'hour',
  'minute',
  'second',
  'zone',
  'depth',
  'height',
  'latitude',
  'longitude',
  'site',
  'parameter',
  'unit',
  'qualifier',
  'ignore',
]);
export type ColumnRole = z.infer<typeof columnRole>;

/** What the file leaves unsaid about a column. Whatever is absent here is still recognised. */
export const columnMapping = z.strictObject({
  role: columnRole.optional(),
  standard_name: z.string().max(200).optional().describe('From v1/parameter-configurations'),
  unit: z.string().max(100).optional().describe('A unit id or common spelling'),
  depth: z.number().min(0).max(11_000).optional().describe('Metres, positive down'),
  overrule: z
    .boolean()
    .optional()
    .describe('The file states a wrong unit, depth or zone for this column, so use the one given'),
  missing: z.array(z.number()).max(20).optional().describe('Numbers that stand for no reading'),
});
export type ColumnMapping = z.infer<typeof columnMapping>;

/** By the `name` of a column report, in any letter case. Names that a file lacks do no harm. */
export const fileMapping = z.record(z.string().max(300), columnMapping);
export type FileMapping = z.infer<typeof fileMapping>;

export const fileReadingOptions = z.object({
  timeZone: z
    .string()
    .max(100)
    .optional()
    .describe('For times that name no zone: America/Detroit, UTC, or an offset such as -05:00'),
  dateOrder: dateOrder.optional().describe('For dates such as 6/2/2010'),
  decimalMark: z.enum(['point', 'comma']).optional().describe('For numbers such as 1,234'),
  sheet: z.string().max(100).optional().describe("A workbook's sheet, by name"),
  mapping: fileMapping.optional(),
});
export type FileReadingOptions = z.infer<typeof fileReadingOptions>;

/** How one column is read, or why it is not. A long table also has one for each parameter. */
export const columnReport = z.object({
  name: z.string().describe("As in the file, and the mapping's key. A repeat ends in ' #2'."),
  role: columnRole.describe("'ignore' if it is not read"),
  standard_name: z.string().optional(),
  unit: z.string().optional().describe("The id of the file's unit"),
  depth: z.number().optional().describe('Metres, where the whole column has one depth'),
  values: z.number().int().optional().describe('How many readings it gave'),
  example: z.string().optional().describe('Its first filled cell'),
  note: z.string().optional().describe('What else to know about how it is read'),
  reason: z.string().optional().describe('Why it is not read'),
  needs: z
    .enum(['standard_name', 'unit', 'depth'])
    .optional()
    .describe('What a mapping must give for it to be read'),
});
export type ColumnReport = z.infer<typeof columnReport>;

/** The option that would settle an ambiguous file. */
export const fileNeed = z.object({
  option: fileReadingOptions.keyof(),
  message: z.string(),
  choices: z.array(z.string()).optional(),
});
export type FileNeed = z.infer<typeof fileNeed>;

export const rejectedLine = z.object({
  line: z.number().int().describe("From 1. A workbook's row number."),
  reason: z.string(),
});
export type RejectedLine = z.infer<typeof rejectedLine>;

export const fileSite = z.object({
  name: z.string(),
  rows: z.number().int(),
  latitude: z.number().optional().describe('The median, which one wrong position cannot move'),
  longitude: z.number().optional(),
});
export type FileSite = z.infer<typeof fileSite>;

export const fileReport = z.object({
  format: fileFormat,
  columns: z.array(columnReport),
  sites: z.array(fileSite).describe('Empty unless a column names them'),
  rows: z.number().int().describe('Lines that were read'),
  values: z.number().int(),
  missing: z.number().int().describe('Empty cells and fill values'),
  simulated: z.boolean().describe('Its data_kind column says that it came from a demo'),
  notes: z.array(z.string()).describe('About the file as a whole'),
});
export type FileReport = z.infer<typeof fileReport>;
