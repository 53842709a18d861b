import { z } from 'zod';

const day = z.iso
  .date('must be a date, such as 2026-07-01')
  .refine((text) => text >= '1900', 'must be in 1900 or later');

export const analyticsRange = z.object({
  startDate: day.optional().describe('A UTC day. By default the range is a year long.'),
  endDate: day.optional().describe('A UTC day, which is included. By default today.'),
});
export type AnalyticsRange = z.infer<typeof analyticsRange>;

const dailyCounts = z.object({
  start_date: z.string(),
  end_date: z.string(),
  days: z
    .array(z.object({ date: z.string(), count: z.number() }))
    .describe('Oldest first. Days that count nothing are left out.'),
});
export type DailyCounts = z.infer<typeof dailyCounts>;

/** The replies of `GET v1/obs-datasets/{id}/analytics/{kind}`. */
export const analytics = {
  views: dailyCounts.extend({ view_count: z.number() }),
  downloads: dailyCounts.extend({ download_count: z.number() }),
  favorites: dailyCounts.extend({ favorites_count: z.number() }),
  alerts: dailyCounts.extend({ alerts_count: z.number() }),
};
export type AnalyticsKind = keyof typeof analytics;
