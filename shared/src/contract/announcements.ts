import { ANNOUNCEMENT_LEVELS, DAY_SECONDS, SAFE_LINK } from '@tern/shared/domain';
import { z } from 'zod';
import { id, idParam, isoTime, lineOfText } from './common';

const instant = z.iso
  .datetime({
    offset: true,
    error: 'must be an ISO time with a zone, such as 2030-05-01T09:00:00Z',
  })
  .regex(/^[2-8]/, 'must be in the years 2000 to 8999');

/** The body of `POST v1/announcements`. */
export const newAnnouncement = z.strictObject({
  announcement_title: lineOfText(200),
  announcement_text: z
    .string()
    .max(10_000, 'must be at most 10000 characters')
    .refine((text) => !/[\0\p{Cs}]/u.test(text), 'must not hold NUL or half a surrogate pair')
    .describe('HTML. Paragraphs, lists, emphasis and links are kept.'),
  announcement_level: z.enum(ANNOUNCEMENT_LEVELS).optional().describe('By default, info'),
  begin_time: instant.optional().describe('By default, now'),
  expiration_time: instant,
  link_url: z
    .string()
    .max(2000, 'must be at most 2000 characters')
    .refine(
      (url) => SAFE_LINK.test(url) && URL.canParse(url, 'https://site.invalid'),
      'must be an http(s) address, or a path in this site such as /map',
    )
    .nullish(),
  link_title: lineOfText(60).nullish(),
  external_link: z.boolean().optional().describe('Opens link_url in a new tab'),
  announcement_delay_s: z
    .int()
    .min(0)
    .max(7 * DAY_SECONDS)
    .nullish()
    .describe('How long a page is open before the modal shows. By default, 999.'),
  nest_organization_id: id.nullish().describe('The one brand that shows it. By default, all do.'),
});

export type NewAnnouncement = z.infer<typeof newAnnouncement>;

/** The body of `PATCH v1/announcements/{id}`. */
export const announcementChange = newAnnouncement.partial();
export type AnnouncementChange = z.infer<typeof announcementChange>;

export const announcementFilter = z.object({
  nestOrganizationId: idParam
    .optional()
    .describe("The brand's organization. By default, TERN_ANNOUNCEMENTS_ORGANIZATION_ID."),
  seeAll: z
    .stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' })
    .optional()
    .describe('Also those that have expired'),
});

export const announcement = z.object({
  announcement_id: id,
  announcement_title: z.string(),
  announcement_text: z.string().describe('Sanitized HTML'),
  announcement_level: z.enum(ANNOUNCEMENT_LEVELS),
  begin_time: isoTime,
  expiration_time: isoTime,
  link_url: z.string().nullable(),
  link_title: z.string().nullable(),
  external_link: z.boolean(),
  announcement_delay_s: z.number().nullable(),
  nest_organization_id: id.nullable(),
  acknowledgements: z.array(z.object({ acknowledged_at: isoTime })).describe('Only your own'),
});
export type Announcement = z.infer<typeof announcement>;
