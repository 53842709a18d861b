import { CHANGE_KINDS, SAFE_LINK } from '@tern/shared/domain';
import { z } from 'zod';
import { id, isoTime, latitude, lineOfText, longitude } from './common';
import { account } from './sign-in';

const page = { start: z.number().int(), total: z.number().int() };
const paging = {
  q: z
    .string()
    .trim()
    .max(200, 'must be at most 200 characters')
    .regex(/^[^\0]*$/, 'must not hold NUL')
    .optional()
    .describe('Words to look for'),
  start: z.coerce.number().int().min(0).max(1e9).default(0).describe('How many to skip'),
};

/** `GET v1/verifications` replies with a list of these. */
export const groupVerification = z.object({
  organization_id: id,
  name: z.string(),
  description: z.string().nullable().describe('HTML'),
  url: z.string().nullable(),
  created_at: isoTime,
  requested_at: isoTime.nullable(),
  verified_at: isoTime.nullable(),
  note: z.string().nullable().describe('Why it was last declined, or lost its verification'),
  platform_count: z.number().int(),
  dataset_count: z.number().int(),
  admins: z.array(z.object({ name: z.string(), email: z.string().nullable() })),
  application: z
    .object({
      applicant: z.string(),
      position: z.string().nullable(),
      years: z.number().nullable(),
      phone: z.string().nullable(),
      purpose: z.string().nullable(),
    })
    .nullable(),
});
export type GroupVerification = z.infer<typeof groupVerification>;

export const verificationFilter = z.object({
  state: z.literal('requested').optional().describe('Only the groups that wait for an answer'),
});

export const verificationDecision = z.discriminatedUnion('decision', [
  z.strictObject({ decision: z.literal('verified') }),
  z.strictObject({
    decision: z.enum(['declined', 'withdrawn']),
    reason: lineOfText(1000).describe("Mailed to the group's admins"),
  }),
]);
export type VerificationDecision = z.infer<typeof verificationDecision>;

export const accountFilter = z.object({ ...paging, role: account.shape.role.optional() });
export type AccountFilter = z.infer<typeof accountFilter>;

export const foundAccount = account.extend({
  name: z.string(),
  email_verified: z.boolean(),
  groups: z.array(z.string()),
});
export type FoundAccount = z.infer<typeof foundAccount>;

export const foundAccounts = z.object({ ...page, results: z.array(foundAccount) });
export type FoundAccounts = z.infer<typeof foundAccounts>;

/** `GET v1/feeds/stations` replies with a list of these. */
export const feedStation = z.object({
  platform_id: id,
  obs_dataset_id: id,
  org_platform_id: z.string(),
  platform_name: z.string(),
  feed: z.string(),
  organization_id: id,
  organization_name: z.string(),
  given_at: isoTime.nullable().describe('When a site admin gave it to this group'),
});
export type FeedStation = z.infer<typeof feedStation>;

export const stationOwner = z.strictObject({ organization_id: id });

const day = z.iso
  .date('must be a date such as 2030-05-01')
  .regex(/^2/, 'must be in the years 2000 to 2999');

/** The body of `POST v1/featured-businesses`, and of its `PUT`. */
export const businessFields = z
  .strictObject({
    name: lineOfText(80),
    details: lineOfText(300),
    url: z
      .string()
      .max(2000, 'must be at most 2000 characters')
      .refine((url) => SAFE_LINK.test(url) && URL.canParse(url), 'must be an http(s) address')
      .nullable()
      .default(null),
    latitude: latitude.nullable().default(null),
    longitude: longitude.nullable().default(null),
    first_day: day.nullable().default(null).describe('UTC'),
    last_day: day.nullable().default(null).describe('UTC. It shows through this day.'),
  })
  .refine((fields) => (fields.latitude === null) === (fields.longitude === null), {
    path: ['longitude'],
    error: 'give both latitude and longitude, or neither',
  })
  .refine(({ first_day, last_day }) => !first_day || !last_day || first_day <= last_day, {
    path: ['last_day'],
    error: 'must not be before the first day',
  });
export type BusinessFields = z.infer<typeof businessFields>;

export const featuredBusiness = z.object({
  ...businessFields.shape,
  business_id: id,
  logo_path: z.string().nullable().describe('Under v1/partners/images/'),
});
export type FeaturedBusiness = z.infer<typeof featuredBusiness>;

export const changeFilter = z.object({ ...paging, kind: z.enum(CHANGE_KINDS).optional() });
export type ChangeFilter = z.infer<typeof changeFilter>;

export const sentencePart = z.object({
  text: z.string(),
  is_name: z.boolean().optional(),
  to: z.string().optional().describe('The path of its page'),
});
export type SentencePart = z.infer<typeof sentencePart>;

export const loggedChange = z.object({
  change_id: z.number().int(),
  made_at: isoTime,
  kind: z.enum(CHANGE_KINDS),
  actor: z.string(),
  sentence: z.string().describe('What the actor did'),
  parts: z.array(sentencePart).describe('The sentence, with its names marked'),
  details: z.array(z.string()),
});
export type LoggedChange = z.infer<typeof loggedChange>;

export const loggedChanges = z.object({
  ...page,
  retention_days: z.number().int(),
  results: z.array(loggedChange).describe('Newest first'),
});
export type LoggedChanges = z.infer<typeof loggedChanges>;
