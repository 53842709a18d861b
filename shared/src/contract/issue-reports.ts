import { ISSUE_TOPICS, MAX_ISSUE_LENGTH } from '@tern/shared/domain';
import { z } from 'zod';

/** The body of `POST v1/obs-datasets/{id}/issue-reports`. */
export const issueReport = z.object({
  topic: z.enum(ISSUE_TOPICS).default('other'),
  message: z
    .string()
    .trim()
    .max(MAX_ISSUE_LENGTH, `must be at most ${MAX_ISSUE_LENGTH} characters`)
    .refine((text) => /[^\s\p{C}]/u.test(text), 'must not be empty'),
  reply_to: z
    .email('must be one email address')
    .max(254)
    .optional()
    .describe('Given to those who get the report, so that they can answer'),
});
export type IssueReport = z.infer<typeof issueReport>;

export const issueReceipt = z.object({ sent_to: z.enum(['owners', 'site_admins']) });
export type IssueReceipt = z.infer<typeof issueReceipt>;
