import { z } from 'zod';
import { id, isoTime, lineOfText } from './common';

/** The body of `POST v1/saved-views` and of `PUT v1/saved-views/{id}`. */
export const savedViewFields = z.object({
  name: lineOfText(100),
  query: z
    .string()
    .max(2000, 'must be at most 2000 characters')
    .regex(/^[\w%.,:=&*+~-]*$/, 'must be the encoded query of a map address, without its "?"')
    .describe('What follows `/map?`'),
  summary: lineOfText(300).describe('Its filters, in words'),
});
export type SavedViewFields = z.infer<typeof savedViewFields>;

/** `GET v1/saved-views` replies with a list of these, newest first. */
export const savedView = z.object({
  saved_view_id: id,
  name: z.string(),
  query: z.string(),
  summary: z.string(),
  created_at: isoTime,
});
export type SavedView = z.infer<typeof savedView>;
