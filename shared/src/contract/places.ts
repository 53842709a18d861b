import { z } from 'zod';
import { latitude, longitude } from './common';

/** What a person typed into a search box. PostgreSQL's text cannot hold NUL. */
export const searchText = z
  .string()
  .max(200, 'must be at most 200 characters')
  .transform((text) => text.replaceAll('\0', ' ').trim());

const NOT_A_POSITION = 'must be a longitude and a latitude, such as -86.2,42.8';

export const proximity = z
  .string()
  .regex(/^-?\d+(\.\d+)?,-?\d+(\.\d+)?$/, NOT_A_POSITION)
  .transform((text) => {
    const [east = 0, north = 0] = text.split(',').map(Number);

    return { longitude: east, latitude: north };
  })
  .refine((at) => Math.abs(at.longitude) <= 180 && Math.abs(at.latitude) <= 90, NOT_A_POSITION)
  .describe('Longitude,latitude. Of equally good matches, the nearest comes first.');

export const place = z.object({
  name: z.string(),
  region: z.string().nullable().describe("A town's state or province, such as MI"),
  kind: z.enum(['town', 'water']),
  latitude,
  longitude,
});
export type Place = z.infer<typeof place>;
