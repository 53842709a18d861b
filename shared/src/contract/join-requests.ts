import { z } from 'zod';
import { id, isoTime } from './common';

/** `GET v1/join-requests` replies with a list of these, newest first. */
export const joinRequest = z.object({
  user_organization_id: id,
  organization_id: id,
  organization_name: z.string(),
  requester_name: z.string(),
  created_at: isoTime,
});
export type JoinRequest = z.infer<typeof joinRequest>;
