import { z } from 'zod';
import { id } from './common';

/**
 * The data of a `GET v1/live` server-sent event. `readings` names the public datasets that have
 * new readings. `platforms` says that the platforms, their parameters or their visibility changed.
 * `withdrawal` says that something public has ceased to be so, and how often that has happened.
 * `notifications` reaches only the streams of the user whose bell it concerns.
 */
export const liveEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('readings'), obs_dataset_ids: z.array(id) }),
  z.object({ type: z.literal('platforms') }),
  z.object({ type: z.literal('withdrawal'), count: z.number() }),
  z.object({ type: z.literal('announcements') }),
  z.object({ type: z.literal('notifications') }),
]);
export type LiveEvent = z.infer<typeof liveEvent>;
