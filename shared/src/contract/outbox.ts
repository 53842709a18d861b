import { z } from 'zod';
import { isoTime } from './common';

/** A file in `DIR/outbox/`, and a row of `GET v1/outbox`. */
export const outboxMessage = z.object({
  id: z.string(),
  sent_at: isoTime,
  kind: z.enum(['mail', 'sms']),
  to: z.string(),
  subject: z.string().nullable(),
  text: z.string(),
  code: z.string().nullable().describe('The one-time code within the text'),
});
export type OutboxMessage = z.infer<typeof outboxMessage>;
