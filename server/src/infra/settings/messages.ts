import { z } from 'zod';
import { ENCODED_PASSWORD, baseUrl, wholeNumber } from './fields';

const MAILBOX = /^([^<>\p{Cc}]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/u;

/** Mail and text messages. */
export const MESSAGE_SETTINGS = {
  smtpUrl: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: `must be an smtp:// or smtps:// URL, ${ENCODED_PASSWORD}`,
    })
    .optional(),
  mailFrom: z.string().regex(MAILBOX, 'must be ADDRESS or NAME <ADDRESS>').optional(),

  smsUrl: baseUrl.default('https://api.twilio.com'),
  smsAccount: z
    .string()
    .regex(/^[\w-]+$/, 'must be an account id')
    .optional(),
  smsToken: z.string().optional(),
  smsFrom: z.string().optional(),

  outboxRetentionDays: wholeNumber(1, 3650).default(7),
  maxMailCodesPerDay: wholeNumber().default(10),
  maxSmsCodesPerDay: wholeNumber().default(5),
  maxReportsPerSender: wholeNumber().default(5),
  maxReportsPerPlatform: wholeNumber().default(20),
};
