import { GREAT_LAKES, SWITCHES, type Switch } from '@tern/shared/domain';
import { z } from 'zod';
import {
  DEFAULT_COLORS,
  DEFAULT_MARKER_COLORS,
  DEFAULT_PARAMETER_COLORS,
  DEFAULT_VIEW,
  PHONE_ZOOM_STEP,
} from './brand-defaults';
import { id, latitude, longitude } from './common';

const MIN_ZOOM = 2;
const PALETTE_SIZE = DEFAULT_PARAMETER_COLORS.length;

function matching(pattern: RegExp, error: string): z.ZodString {
  return z.string(error).regex(pattern, error);
}

function text(maxLength: number): z.ZodString {
  const error = `must be a text of 1 to ${maxLength} characters`;

  return z.string(error).trim().min(1, error).max(maxLength, error);
}

/** An object whose fields are all of one kind, and each optional. */
function withDefaults<Key extends string, Value>(
  field: z.ZodType<Value>,
  defaults: Record<Key, Value>,
): z.ZodPrefault<z.ZodType<Record<Key, Value>, object>> {
  const shape = Object.fromEntries(Object.keys(defaults).map((key) => [key, field.optional()]));

  return z
    .strictObject(shape)
    .transform((given) => ({ ...defaults, ...given }))
    .prefault({});
}

/** A short list is filled from the default one, so that no two lines of a graph share a colour. */
function fillPalette(given: string[]): string[] {
  const colors = [...given.map((one) => one.toUpperCase()), ...DEFAULT_PARAMETER_COLORS];

  return [...new Set(colors)].slice(0, PALETTE_SIZE);
}

const color = matching(/^#[0-9a-fA-F]{6}$/, 'must be a color such as #0B5C8A');
const family = matching(/^[\w -]+$/, 'must be a font family such as Figtree');
const zoom = z.number().min(MIN_ZOOM).max(19);
const image = matching(
  /^[\w-][\w.-]*\.(svg|png|jpe?g|webp|ico)$/i,
  "must be the name of a file in the brand's folder: an SVG, PNG, JPEG, WebP or ICO",
);

const fontFace = z.strictObject({
  family,
  file: matching(
    /^[\w-][\w.-]*\.(woff2?|ttf|otf)$/i,
    "must be the name of a file in the brand's folder: a WOFF2, WOFF, TTF or OTF",
  ),
  weight: matching(/^\d{3}( \d{3})?$/, 'must be a text such as "600" or "300 900"').default('400'),
  style: z.enum(['normal', 'italic']).default('normal'),
});

const fonts = z.strictObject({
  heading: family.default('Newsreader'),
  body: family.default('Figtree'),
  faces: z.array(fontFace).default([]),
});

const filters = z
  .strictObject({
    organizationId: id.nullable().default(null),
    defaultLake: z.enum(GREAT_LAKES).nullable().default(null),
    isNest: z.boolean().default(false),
  })
  .refine(({ isNest, organizationId }) => !isNest || organizationId !== null, {
    path: ['organizationId'],
    error: 'must be set when isNest is true',
  });

const map = z
  .strictObject({
    latitude: latitude.default(DEFAULT_VIEW.latitude),
    longitude: longitude.default(DEFAULT_VIEW.longitude),
    zoom: zoom.default(DEFAULT_VIEW.zoom),
    latitudeMobile: latitude.optional(),
    longitudeMobile: longitude.optional(),
    zoomMobile: zoom.optional(),
    landingLatitude: latitude.optional(),
    landingLongitude: longitude.optional(),
    landingZoom: zoom.optional(),
    landingLatitudeMobile: latitude.optional(),
    landingLongitudeMobile: longitude.optional(),
    markerColors: withDefaults(color, DEFAULT_MARKER_COLORS),
    parameterColors: z
      .array(color)
      .max(PALETTE_SIZE, `must list at most ${PALETTE_SIZE} colors`)
      .transform(fillPalette)
      .prefault([]),
  })
  .transform((given) => {
    const { latitudeMobile = given.latitude, longitudeMobile = given.longitude } = given;

    return {
      ...given,
      latitudeMobile,
      longitudeMobile,
      zoomMobile: given.zoomMobile ?? Math.max(MIN_ZOOM, given.zoom - PHONE_ZOOM_STEP),
      landingLatitude: given.landingLatitude ?? given.latitude,
      landingLongitude: given.landingLongitude ?? given.longitude,
      landingZoom: given.landingZoom ?? given.zoom,
      landingLatitudeMobile: given.landingLatitudeMobile ?? latitudeMobile,
      landingLongitudeMobile: given.landingLongitudeMobile ?? longitudeMobile,
    };
  });

const defaultSwitches = Object.fromEntries(
  SWITCHES.map((name) => [name, name !== 'unreleasedFeatures']),
) as Record<Switch, boolean>;

/** Reads a brand folder's `brand.json`, and fills in what it leaves out. */
export const brand = z
  .strictObject({
    name: text(40),
    slug: matching(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case words joined by hyphens'),
    title: text(120).optional(),
    description: text(300).default('Water temperature, wind and waves from buoys and stations.'),
    icons: z.strictObject({ logo: image, favicon: image.optional() }),
    colors: withDefaults(color, DEFAULT_COLORS),
    fonts: fonts.prefault({}),
    labels: z
      .strictObject({ platforms: text(40).optional(), homePlatforms: text(40).optional() })
      .prefault({}),
    filters: filters.prefault({}),
    map: map.prefault({}),
    switches: withDefaults(z.boolean('must be true or false'), defaultSwitches),
  })
  .transform(({ title, icons, labels, ...rest }) => {
    const ownPlatforms = `${rest.name} Platforms`;

    return {
      ...rest,
      title: title ?? rest.name,
      icons: { logo: icons.logo, favicon: icons.favicon ?? icons.logo },
      labels: {
        platforms: labels.platforms ?? (rest.filters.isNest ? 'Platforms' : ownPlatforms),
        homePlatforms: labels.homePlatforms ?? ownPlatforms,
      },
    };
  });
export type Brand = z.infer<typeof brand>;
