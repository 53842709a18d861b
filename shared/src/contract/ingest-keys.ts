import { z } from 'zod';
import { id, idParam, isoTime, lineOfText } from './common';

/** `GET v1/obs-datasets/{id}/ingest-keys` replies with a list of these, oldest first. */
export const ingestKey = z.object({
  ingest_key_id: id,
  name: z.string(),
  prefix: z.string().describe("The key's first characters, to tell it from others"),
  created_at: isoTime,
  last_used_at: isoTime.nullable().describe('To the minute'),
  revoked_at: isoTime.nullable(),
});
export type IngestKey = z.infer<typeof ingestKey>;

/** The body of `POST v1/obs-datasets/{id}/ingest-keys`, which may be left out. */
export const newIngestKey = z
  .object({ name: lineOfText(100).optional().describe('What will use it, such as "Logger"') })
  .nullish();

/** Its reply, the only one that holds the key. */
export const createdIngestKey = ingestKey.extend({
  key: z.string().describe('Send it as Authorization: Bearer KEY. It is never shown again.'),
});
export type CreatedIngestKey = z.infer<typeof createdIngestKey>;

export const ingestKeyPath = z.object({ id: idParam, keyId: idParam });
