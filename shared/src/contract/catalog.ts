import {
  DATASET_KINDS,
  DATASET_SORTS,
  SEARCH_KINDS,
  SEARCH_SORTS,
  facetOf,
} from '@tern/shared/domain';
import { z } from 'zod';
import { id, isoTime, lineOfText, paragraphs } from './common';
import { place, proximity, searchText } from './places';
import { platformMarker } from './platforms';

export const datasetPath = z.object({
  id: z.string().max(40).describe('A published dataset’s number, or obs_ and an obs dataset’s id'),
});

const webAddress = lineOfText(2000).refine(
  (text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text),
  'must be an http:// or https:// address',
);

const day = z.iso
  .date('must be a date such as 2026-07-01')
  .refine((text) => !text.startsWith('0000'), 'must be in the year 1 or later');

const datasetFields = z.strictObject({
  title: lineOfText(200),
  description: paragraphs(10_000).describe('Plain text'),
  keywords: z.array(lineOfText(60)).max(30),
  waters: z
    .array(
      z
        .string()
        .refine((text) => facetOf(text) === 'water', 'must be such as lake-erie or niagara-river'),
    )
    .max(20),
  links: z.array(z.strictObject({ label: lineOfText(100), url: webAddress })).max(20),
  license: lineOfText(500).nullable(),
  citation: paragraphs(2000).nullable(),
  start_date: day.nullable().describe('The first day that the data cover'),
  end_date: day.nullable(),
});

/** What is left out stays as it is. */
export const datasetChange = datasetFields.partial();
export type DatasetChange = z.infer<typeof datasetChange>;

export const newDataset = datasetChange.extend({
  organization_id: id,
  title: datasetFields.shape.title,
});
export type NewDataset = z.infer<typeof newDataset>;

export const fileQuery = z.object({
  filename: z
    .string()
    .max(150, 'must be at most 150 characters')
    .transform((name) => name.normalize('NFC'))
    .refine(
      (name) => /^[\p{L}\p{N}_]([\p{L}\p{M}\p{N} _.,()+-]*[\p{L}\p{M}\p{N})])?$/u.test(name),
      'must start and end with a letter or a digit, with only spaces and _ . , ( ) + - besides',
    ),
});

export const datasetFile = z.object({
  filename: z.string(),
  size_bytes: z.number(),
  size_is_estimate: z.boolean().describe('A long season’s file is written as it is downloaded'),
  description: z.string().nullable(),
});
export type DatasetFile = z.infer<typeof datasetFile>;

export const datasetSummary = z.object({
  id: z.string(),
  kind: z.enum(DATASET_KINDS),
  title: z.string(),
  description: z.string(),
  organization_id: id,
  organization_name: z.string(),
  obs_dataset_id: id.nullable().describe('Of a platform’s record'),
  waters: z.array(z.string()),
  keywords: z.array(z.string()).describe('Of a platform’s record: what it measures'),
  updated: isoTime.describe('Its last change, or a platform’s latest reading'),
  is_public: z.boolean().describe('False until its group is verified'),
  is_simulated: z.boolean(),
});
export type DatasetSummary = z.infer<typeof datasetSummary>;

export const dataset = datasetSummary.extend({
  links: z.array(z.object({ label: z.string(), url: z.string() })),
  license: z.string().nullable(),
  citation: z.string().nullable(),
  start_date: z.string().nullable(),
  end_date: z.string().nullable(),
  files: z.array(datasetFile),
});
export type Dataset = z.infer<typeof dataset>;

const start = z.coerce.number().int().min(0).max(1e9).default(0).describe('How many to skip');
const pageSize = (usual: number): z.ZodType<number> =>
  z.coerce.number().int().min(0).max(100).default(usual);

export const datasetsQuery = z.object({
  text: searchText.default('').describe('Words to find. One character alone is ignored.'),
  filters: z
    .string()
    .max(2000)
    .default('')
    .transform((text) => text.split(',').filter(Boolean))
    .refine(
      (filters) => filters.every(facetOf),
      'must be such as lake-erie, org-34, published or platform, with commas between them',
    )
    .describe('Any of the waters, and any of the groups, and any of the kinds'),
  sort: z.enum(DATASET_SORTS).default('relevance'),
  start,
  size: pageSize(10),
});

const page = { total: z.number(), start: z.number(), num: z.number().describe('In this reply') };
const facet = z.array(z.object({ filter: z.string(), label: z.string(), count: z.number() }));

export const datasetPage = z.object({
  ...page,
  results: z.array(datasetSummary),
  facets: z
    .object({ kind: facet, water: facet, organization: facet })
    .describe('Each filter, with its count under the text and the other sorts of filter'),
});
export type DatasetPage = z.infer<typeof datasetPage>;

export const searchQuery = z.object({
  query: searchText,
  kind: z.enum(SEARCH_KINDS).optional(),
  sort: z.enum(SEARCH_SORTS).default('relevance').describe('Of the platforms'),
  proximity: proximity.optional(),
  start,
  size: pageSize(5),
});

const searchResult = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('platform'),
    platform: platformMarker,
    near: z
      .object({ place: z.string(), distance_meters: z.number() })
      .optional()
      .describe('It was found for standing near this place, and not by its name'),
  }),
  z.object({ kind: z.literal('location'), place }),
  z.object({ kind: z.literal('data'), dataset: datasetSummary }),
]);
export type SearchResult = z.infer<typeof searchResult>;

export const searchPage = z.object({
  ...page,
  results: z.array(searchResult),
  counts: z.record(z.enum(SEARCH_KINDS), z.number()),
  is_approximate: z.boolean().describe('Nothing matched as typed, so a typo was allowed for'),
});
export type SearchPage = z.infer<typeof searchPage>;

/** An item as an Esri Geoportal gives it. */
export const metadataItem = z.object({
  id: z.string(),
  title: z.string(),
  updated: isoTime,
  _source: z.object({
    apiso_Title_txt: z.string(),
    apiso_OrganizationName_txt: z.string(),
    description: z.string(),
    keywords_s: z.array(z.string()),
    links_s: z.array(z.string()),
    body_of_water_s: z.array(z.string()),
    kind_s: z.enum(DATASET_KINDS),
    organization_id_i: id,
    tern_dataset_id_i: id.nullable().describe('Of a published dataset'),
    obs_dataset_id_i: id.nullable().describe('Of a platform’s record'),
    sys_modified_dt: isoTime,
    simulated_b: z.boolean(),
  }),
});
export type MetadataItem = z.infer<typeof metadataItem>;

export const openSearchQuery = z.object({
  f: z.literal('json', 'must be json').default('json'),
  q: searchText.default(''),
  from: z.coerce.number().int().min(0).max(1e9).default(1).describe('The first result, from 1'),
  size: pageSize(10),
  esdsl: z.string().max(8000).optional().describe('A part of Elasticsearch’s query language'),
});

export const openSearchPage = z.object({
  ...page,
  nextStart: z.number().describe('-1 after the last page'),
  results: z.array(metadataItem),
});
