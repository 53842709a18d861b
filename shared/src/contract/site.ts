import { REMOTE_NAMES } from '@tern/shared/domain';
import { z } from 'zod';
import { brand } from './brand';

export const SOCIAL_NETWORKS = ['Instagram', 'Facebook', 'YouTube', 'X', 'LinkedIn'] as const;
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number];

export const AD_SLOTS = ['side', 'banner'] as const;
export type AdSlotName = (typeof AD_SLOTS)[number];

/** A service that this site uses, and that learns something about its visitors. */
export const outsideService = z.object({
  kind: z.enum(['map', 'sign-in', 'mail', 'sms', 'donations', 'ads', 'analytics', 'errors']),
  host: z.string().nullable().describe('Null for one that only the server contacts'),
});
export type OutsideService = z.infer<typeof outsideService>;

/** `/site.json`: the operator's settings that the browser needs. */
export const site = z.object({
  mode: z.enum(['demo', 'live', 'empty']),
  apiUrl: z.string().describe('Ends in /api/'),
  oldDataCutoffHours: z.number(),
  homeOrganizationId: z.number().describe("The operator's own group"),
  announcementsOrganizationId: z.number().describe('What a brand with no group goes by'),
  mapStyleUrl: z.string().nullable(),
  links: z.object({
    legal: z.string().nullable(),
    privacy: z.string().nullable(),
    contact: z.string().nullable(),
    feedback: z.string().nullable(),
    social: z.array(z.object({ network: z.enum(SOCIAL_NETWORKS), url: z.string() })),
  }),
  donationUrl: z.string().nullable().describe('The form that the support page embeds'),
  ads: z.object({ slots: z.array(z.enum(AD_SLOTS)) }).nullable(),
  analytics: z.object({ url: z.string(), domain: z.string().nullable() }).nullable(),
  sentryDsn: z.string().nullable(),
  outsideServices: z.array(outsideService),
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
