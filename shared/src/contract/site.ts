import { REMOTE_NAMES } from '@tern/shared/domain';
import { z } from 'zod';
import { brand } from './brand';

/** `/site.json`: the operator's settings that the browser needs. */
export const site = z.object({
  mode: z.enum(['demo', 'live', 'empty']),
  apiUrl: z.string().describe('Ends in /api/'),
  oldDataCutoffHours: z.number(),
  mapStyleUrl: z.string().nullable(),
  links: z.object({
    legal: z.string().nullable(),
    privacy: z.string().nullable(),
    contact: z.string().nullable(),
    feedback: z.string().nullable(),
  }),
});
export type Site = z.infer<typeof site>;

/** A remote's `remote.json`. In `/remotes.json` its file names have become URLs. */
export const remoteManifest = z.object({
  hostApi: z.number().int().describe('The least that it needs from the shell'),
  entry: z.string(),
  preload: z.array(z.string()),
});
export type RemoteManifest = z.infer<typeof remoteManifest>;

export const remotes = z.partialRecord(z.enum(REMOTE_NAMES), remoteManifest);
export type Remotes = z.infer<typeof remotes>;

/** What the server writes into the HTML, to save the browser three requests. */
export const boot = z.object({ brand, site, remotes });
export type Boot = z.infer<typeof boot>;
