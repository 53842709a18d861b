import { ICE_PARAMETER, THICKNESS_UNITS } from '@tern/shared/domain';
import { z } from 'zod';
import { id, idParam, isoTime, latitude, longitude } from './common';

const positive = z.number().positive('must be a positive number');

export const independentObservation = z.object({
  obs_timestamp: z
    .union(
      [z.number(), z.iso.datetime({ offset: true, error: 'must be an ISO time with an offset' })],
      'must be epoch seconds, or an ISO time with an offset',
    )
    .describe('Within the last year'),
  latitude,
  longitude,
  parameter_id: z
    .literal(Object.values(ICE_PARAMETER), 'must be 1 (ice), 4 (land-fast ice) or 3 (snow)')
    .describe('1 is ice, 4 land-fast ice, and 3 the snow on it'),
  value: positive.describe('Meters'),
  raw_value: positive.describe('As it was measured, in `raw_unit`'),
  raw_unit: z.enum(THICKNESS_UNITS),
  depth: z.literal(0, 'must be 0').optional(),
  collection_status: z.literal('active', 'must be active').optional(),
});
export type IndependentObservation = z.infer<typeof independentObservation>;

const ONE_REPORT = 'must hold one observation of ice, and at most one of snow';

/** The body of `POST v1/independent-obs`: one report. */
export const iceSubmission = z.object({
  obs: z.array(independentObservation).min(1, ONE_REPORT).max(2, ONE_REPORT),
});
export type IceSubmission = z.infer<typeof iceSubmission>;

/** It never says who made it. */
export const iceReport = z.object({
  ice_report_id: id,
  source: z.literal('volunteer').describe('Nobody has checked it'),
  obs_timestamp: isoTime,
  latitude,
  longitude,
  near: z.string().nullable().describe('The nearest town, if one is near'),
  ice_thickness: z.number().describe('Meters'),
  land_fast: z.boolean(),
  snow_thickness: z.number().nullable().describe('Meters. Null where there was no snow cover.'),
  simulated: z.boolean().describe('On a demo, where no report stands for real ice'),
});
export type IceReport = z.infer<typeof iceReport>;

/** `GET v1/ice-reports`. */
export const recentIceReports = z.object({
  days: z.number().describe('How far back it looks'),
  notice: z.string(),
  reports: z.array(iceReport).describe('Newest observation first'),
  has_more: z.boolean().describe('The oldest were left out. The CSV file holds them.'),
});
export type RecentIceReports = z.infer<typeof recentIceReports>;

export const iceReportPageQuery = z.object({
  from: idParam.optional().describe('The highest id to list'),
});

/** `GET v1/ice-reports/all`. */
export const iceReportPage = z.object({
  reports: z.array(iceReport).describe('Latest submission first'),
  next: id.nullable().describe('`from` for the next page'),
});
export type IceReportPage = z.infer<typeof iceReportPage>;
