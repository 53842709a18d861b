import { z } from 'zod';
import { isoTime } from './common';

/** `GET v1/feeds` replies with a list of these. */
export const feedStatus = z.object({
  name: z.string(),
  last_success: isoTime.nullable(),
  last_error: z.string().nullable(),
  last_error_at: isoTime.nullable(),
  pending: z.number().int().describe('Back-fill work left'),
});
export type FeedStatus = z.infer<typeof feedStatus>;
