import { z } from 'zod';
import { id, isoTime, lineOfText } from './common';

const nickname = z
  .string()
  .trim()
  .transform((text) => text || null)
  .pipe(lineOfText(100).nullable())
  .nullable()
  .describe('At most 100 characters. Empty means none.');

/** `GET v1/obs-dataset-favorites` replies with a list of these, oldest first. */
export const favorite = z.object({
  obs_dataset_favorite_id: id,
  obs_dataset_id: id,
  nickname: z.string().nullable(),
  created_at: isoTime,
});
export type Favorite = z.infer<typeof favorite>;

/** The body of `POST v1/obs-dataset-favorites`. */
export const newFavorite = z.object({ obs_dataset_id: id, nickname: nickname.optional() });

/** The body of `PUT v1/obs-dataset-favorites/{id}`. */
export const favoriteChange = z.object({ nickname });
