import { z } from 'zod';
import { id, isoTime, lineOfText } from './common';
import { newPlatform } from './platforms';

/** `GET v1/feeds` replies with a list of these. */
export const feedStatus = z.object({
  name: z.string(),
  last_success: isoTime.nullable(),
  last_error: z.string().nullable(),
  last_error_at: isoTime.nullable(),
  pending: z.number().int().describe('Back-fill work left'),
});
export type FeedStatus = z.infer<typeof feedStatus>;

const FIRST_ARCHIVE_YEAR = 1970;
const archiveYear = z
  .number()
  .int()
  .min(FIRST_ARCHIVE_YEAR, `must be ${FIRST_ARCHIVE_YEAR} or later`);

/** The body of `POST v1/feeds/ndbc/archives`. */
export const archiveRequest = z.strictObject({
  stations: z
    .array(
      z
        .string()
        .regex(/^[A-Za-z0-9]{4,8}$/, 'must be an NDBC id, such as 45004')
        .toUpperCase(),
    )
    .min(1, 'must name a station')
    .max(500)
    .optional()
    .describe('By default, every NDBC station that has a platform'),
  first_year: archiveYear,
  last_year: archiveYear.optional().describe('By default, the first year'),
});
export type ArchiveRequest = z.infer<typeof archiveRequest>;

export const archivesQueued = z.object({
  queued: z
    .number()
    .int()
    .describe('Files to fetch. Those stored or waiting already are not counted.'),
});

/** `GET v1/feeds/ndbc/archives` replies with a list of these. */
export const archiveFile = z.object({
  station: z.string(),
  year: z.number().int(),
  state: z.enum(['waiting', 'stored', 'absent', 'failed']),
  readings: z.number().int().describe('Read from the file'),
  note: z.string().nullable().describe('Why it failed, or what was left out'),
});
export type ArchiveFile = z.infer<typeof archiveFile>;

const variableChoice = z
  .strictObject({
    standard_name: z.string().max(200).optional(),
    unit: lineOfText(100).optional(),
    depth: z.number().min(0).max(11_000).optional().describe('Metres, positive down'),
  })
  .nullable()
  .describe('Replaces what the dataset says about a variable. Null leaves the variable out.');

/** The body of `POST v1/feeds/erddap/datasets`, and of its preview. */
export const erddapRequest = z.strictObject({
  url: lineOfText(2000).describe('Such as https://HOST/erddap/tabledap/ID.html'),
  station: lineOfText(200).optional().describe('Which one, in a dataset of several'),
  variables: z.record(z.string().regex(/^\w{1,200}$/), variableChoice).default({}),
  history_days: z
    .number()
    .int()
    .min(1)
    .max(7300)
    .default(45)
    .describe("Back from the dataset's last row"),
  obs_dataset_id: id.optional().describe('An existing platform to fill, in place of a new one'),
  platform: z
    .strictObject(newPlatform.shape)
    .partial()
    .default({})
    .describe('Replaces what the dataset says about the new platform'),
});
export type ErddapRequest = z.infer<typeof erddapRequest>;

export const erddapVariable = z.object({
  name: z.string(),
  role: z.enum(['time', 'latitude', 'longitude', 'depth', 'station', 'flag', 'reading', 'unused']),
  standard_name: z.string().nullable().describe('The parameter that a reading is stored as'),
  unit: z
    .string()
    .nullable()
    .describe("The id of the unit that a reading's values are taken to be in"),
  depth: z.number().nullable().describe('A fixed depth in meters'),
  depth_variable: z.string().nullable().describe('Or the variable that gives each depth'),
  reason: z.string().nullable().describe('Why it is unused'),
});
export type ErddapVariable = z.infer<typeof erddapVariable>;

export const erddapPreview = z.object({
  url: z.string(),
  station: z.string().nullable(),
  institution: z.string().nullable(),
  last_row: isoTime.nullable(),
  platform: newPlatform,
  variables: z.array(erddapVariable),
});
export type ErddapPreview = z.infer<typeof erddapPreview>;

export const erddapDataset = feedStatus.omit({ name: true }).extend({
  id,
  url: z.string(),
  station: z.string().nullable(),
  platform_id: id,
  obs_dataset_id: id,
  variables: z.array(erddapVariable),
});
export type ErddapDataset = z.infer<typeof erddapDataset>;
