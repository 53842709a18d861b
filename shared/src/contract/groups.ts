import { GROUP_LIMITS, isDialable, readWebAddress } from '@tern/shared/domain';
import { z } from 'zod';
import { id, lineOfText, paragraphs } from './common';
import { organization } from './platforms';

/** `POST v1/organizations` and `PUT v1/organizations/{id}` */
export const groupFields = z.strictObject({
  name: lineOfText(GROUP_LIMITS.nameLength),
  description: paragraphs(GROUP_LIMITS.descriptionLength).describe(
    'HTML. Paragraphs, bold, italic and http(s) links are kept.',
  ),
  url: z
    .string()
    .trim()
    .max(GROUP_LIMITS.urlLength, `must be at most ${GROUP_LIMITS.urlLength} characters`)
    .refine((text) => !text || readWebAddress(text), 'must be a web address, such as example.org')
    .nullish()
    .describe("The group's website. Left out, it stays as it is."),
});
export type GroupFields = z.infer<typeof groupFields>;

const NOT_YEARS = `must be a whole number from 0 to ${GROUP_LIMITS.years}`;

/** `POST v1/organizations/{id}/verifications` */
export const groupApplication = z
  .strictObject({
    position: lineOfText(GROUP_LIMITS.positionLength).describe("The applicant's, in the group"),
    years: z.int(NOT_YEARS).min(0, NOT_YEARS).max(GROUP_LIMITS.years, NOT_YEARS),
    phone: z.string().trim().refine(isDialable, 'must be a phone number, such as 216-555-0123'),
    purpose: paragraphs(GROUP_LIMITS.purposeLength),
  })
  .partial();
export type GroupApplication = z.infer<typeof groupApplication>;

export const groupPicture = z.object({
  media_id: id,
  file: z.string().describe('Read it at v1/group-media/{file}'),
});
export type GroupPicture = z.infer<typeof groupPicture>;

/** `GET v1/organizations/{id}` */
export const groupDetail = organization.extend({
  media: z.array(groupPicture),
  marker_icon: z.string().nullable().describe('Read it at v1/marker-icons/{file}'),
  verification_note: z
    .string()
    .nullable()
    .describe("Why verification was declined or withdrawn. Only the group's admins see it."),
});
export type GroupDetail = z.infer<typeof groupDetail>;
