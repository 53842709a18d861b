import { GREAT_LAKES, SWITCHES } from '@tern/shared/domain';
import { z } from 'zod';
import { id, latitude, longitude } from './common';

const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour such as #0B5C8A');
const file = z.string().regex(/^[\w-][\w.-]*$/, "must be the name of a file in the brand's folder");
const family = z.string().regex(/^[\w -]+$/, 'must be a font family such as Figtree');
const zoom = z.number().min(2).max(19);

/** A brand folder's `brand.json`. */
export const brand = z.strictObject({
  name: z.string().min(1).max(40),
  slug: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case words joined by hyphens'),
  title: z.string().min(1),
  description: z.string().min(1),
  icons: z.strictObject({ logo: file, favicon: file }),
  colors: z.strictObject({
    paper: color,
    ink: color,
    muted: color,
    primary: color,
    accent: color,
    accentOnInk: color,
    tint: color,
  }),
  fonts: z.strictObject({
    heading: family,
    body: family,
    faces: z
      .array(
        z.strictObject({
          family,
          file,
          weight: z
            .string()
            .regex(/^\d{3}( \d{3})?$/, "must be a weight such as '600' or '300 900'"),
          style: z.enum(['normal', 'italic']).default('normal'),
        }),
      )
      .default([]),
  }),
  filters: z.strictObject({
    organizationId: id.nullable(),
    defaultLake: z.enum(GREAT_LAKES).nullable(),
    isNest: z.boolean(),
  }),
  map: z.strictObject({
    latitude,
    longitude,
    zoom,
    latitudeMobile: latitude,
    longitudeMobile: longitude,
    zoomMobile: zoom,
    landingLatitude: latitude,
    landingLongitude: longitude,
    landingZoom: zoom,
  }),
  switches: z.record(z.enum(SWITCHES), z.boolean()),
});
export type Brand = z.infer<typeof brand>;
