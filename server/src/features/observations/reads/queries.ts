import { collectionStatus, idList, idParam } from '@tern/shared/contract';
import { DAY_SECONDS, MAX_COMPARED_DAYS } from '@tern/shared/domain';
import { z } from 'zod';
import { parseIsoInstant } from '../iso-instant';
import type { LatestFilter } from './latest-readings';
import type { SeriesRequest } from './load-series';

/** The end of the year 9999. */
const NO_END = 253_402_300_799;

/** The start of the year 1. */
const NO_START = -62_135_596_800;

/** A UTC day or an ISO instant, as epoch seconds. `intoDay` says where in a bare day it falls. */
function dateBound(intoDaySeconds: number): z.ZodType<number, string> {
  return z.string().transform((text, context) => {
    const isDay = /^\d{4}-\d\d-\d\d$/.test(text);

    // A plus sign that was not percent-encoded arrives as a space.
    const instant = isDay ? `${text}T00:00Z` : text.replace(/(T[\d:.]+) /, '$1+');
    const time = parseIsoInstant(instant);

    if (typeof time === 'number') return isDay ? time + intoDaySeconds : time;

    context.addIssue({ code: 'custom', message: time.fault });
    return z.NEVER;
  });
}

/** Clients send a list with commas, or repeat the key. */
const ids = z.preprocess((given) => (Array.isArray(given) ? given.join(',') : given), idList);
const yesOrNo = z.stringbool().default(false);

const startDate = dateBound(0).describe('A UTC day such as 2026-07-01, or an ISO instant');
const endDate = dateBound(DAY_SECONDS - 1)
  .describe('The same, and included. Without it, the range runs to the latest reading.')
  .optional()
  .transform((time) => time ?? NO_END);

export const latestQuery = z.object({
  obsDatasetId: ids.optional(),
  collectionStatus: collectionStatus
    .default('active')
    .describe("What the platform was doing. Only the owning group sees 'testing'."),
});

const inOrder = z.refine<{ startDate?: number; endDate: number }>(
  (query) => (query.startDate ?? -Infinity) <= query.endDate,
  { path: ['endDate'], error: 'is before startDate' },
);

const dated = latestQuery.extend({ startDate: startDate.optional(), endDate });
const ranged = dated.extend({ obsDatasetId: ids, startDate });

export const rangeQuery = dated.omit({ obsDatasetId: true }).check(inOrder);
export const trajectoryQuery = dated.check(inOrder);
export const historyQuery = ranged.extend({ parameterId: ids.optional() }).check(inOrder);

const depth = z.coerce.number().optional();
const depthsInOrder = z.refine<{ minDepth?: number; maxDepth?: number }>(
  ({ minDepth = -Infinity, maxDepth = Infinity }) => minDepth <= maxDepth,
  { path: ['minDepth'], error: 'may not exceed maxDepth' },
);

export const summaryQuery = ranged
  .extend({
    parameterIds: ids.optional(),
    minDepth: depth.describe("Metres. Leaves out a profiling parameter's shallower readings."),
    maxDepth: depth.describe('Likewise its deeper ones'),
  })
  .check(inOrder, depthsInOrder);

export const gridQuery = ranged.extend({ parameterIds: ids }).check(inOrder);
export const roseQuery = ranged.extend({ speedId: idParam, directionId: idParam }).check(inOrder);

export const yearsQuery = ranged
  .extend({ parameterId: idParam, endDate: dateBound(DAY_SECONDS - 1) })
  .check(inOrder)
  .refine((query) => query.endDate - query.startDate <= MAX_COMPARED_DAYS * DAY_SECONDS, {
    path: ['endDate'],
    error: 'is more than a year after startDate',
  });

export const seriesQuery = summaryQuery.safeExtend({
  includeQartod: yesOrNo,
  maxPoints: z.coerce
    .number()
    .int()
    .min(2)
    .optional()
    .describe('Thins each series, and keeps its peaks, flagged readings and gaps'),
});

export const datasetLatestQuery = dated
  .extend({ platformId: ids.optional(), parameterId: ids.optional(), includeObservations: yesOrNo })
  .check(inOrder);

export function toFilter(query: z.output<typeof latestQuery>): LatestFilter {
  return { obsDatasetIds: query.obsDatasetId, collectionStatus: query.collectionStatus };
}

export function toRequest(
  query: z.output<typeof dated> & Pick<SeriesRequest, 'parameterIds' | 'minDepth' | 'maxDepth'>,
): SeriesRequest {
  const { collectionStatus, startDate: start = NO_START, endDate: end } = query;
  const { parameterIds, minDepth, maxDepth } = query;

  return { ...toFilter(query), collectionStatus, start, end, parameterIds, minDepth, maxDepth };
}
