import { z } from 'zod';
import { webUrl } from './fields';

/** Browsers are given the DSN, so the old form, which holds a secret after a colon, is refused. */
const sentryDsn = webUrl.regex(
  /^https?:\/\/\w+@[\w.-]+(:\d+)?\/([\w.-]+\/)*\d+$/,
  'must be a DSN such as https://KEY@errors.example.org/1',
);

const adTag = z.string().regex(/^\s*</, "must be the HTML of the ad network's tag");

/** The operator's links and outside services. Each is off until it is set. */
export const INTEGRATION_SETTINGS = {
  legalUrl: webUrl.optional(),
  privacyUrl: webUrl.optional(),
  feedbackUrl: webUrl.optional(),
  contactUrl: z
    .url({ protocol: /^(https?|mailto)$/, error: 'must be an http, https or mailto URL' })
    .optional(),

  instagramUrl: webUrl.optional(),
  facebookUrl: webUrl.optional(),
  youtubeUrl: webUrl.optional(),
  xUrl: webUrl.optional(),
  linkedinUrl: webUrl.optional(),

  donationUrl: webUrl.optional(),

  adLoaderUrl: webUrl.optional(),
  adSideTag: adTag.optional(),
  adBannerTag: adTag.optional(),

  analyticsUrl: webUrl.optional(),
  analyticsDomain: z
    .string()
    .regex(/^[\w.-]+$/, 'must be a domain such as lakes.example.org')
    .optional(),

  sentryDsn: sentryDsn.optional(),
};
