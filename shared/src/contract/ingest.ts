import { z } from 'zod';
import { latitude, longitude, qualifier } from './common';

/** One reading of a push. Each is checked alone, so that a bad one does not stop the others. */
export const pushedReading = z.object({
  timestamp: z.union([z.number(), z.string()]).describe('Epoch seconds, or ISO with an offset'),
  standard_name: z.string().describe('One of those in v1/parameter-configurations'),
  value: z
    .union([z.number(), z.string()])
    .nullable()
    .describe("A number or a limit such as '<0.1'. Null, NAN, MM and below -998 are missing."),
  unit: z.string().nullish().describe('A unit id or common spelling. Canonical if absent.'),
  depth: z.number().nullish().describe('Metres, positive down'),
  qualifier: qualifier.nullish(),
  latitude: latitude.nullish(),
  longitude: longitude.nullish(),
});

// The API's description shows a reading's shape, which the route itself must not enforce.
const { properties, required } = z.toJSONSchema(pushedReading);

/** The body of `POST v1/obs-datasets/{id}/obs`. */
export const readingsPush = z.object({
  observations: z.array(z.unknown().meta({ type: 'object', properties, required })),
});

/** Its reply. Every reading that was sent is in exactly one of the five. */
export const ingestResult = z.object({
  accepted: z.number().int().describe('New readings'),
  duplicates: z.number().int().describe('Already stored with the same value'),
  replaced: z.number().int().describe('Took the place of another value for the same time'),
  missing: z.number().int().describe('Fill values, which are not stored'),
  rejected: z.array(z.object({ index: z.number().int(), reason: z.string() })),
});
export type IngestResult = z.infer<typeof ingestResult>;
