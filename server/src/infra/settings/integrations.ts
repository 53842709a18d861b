import { z } from 'zod';
import { webUrl } from './fields';

/** The operator's links and outside services. Each is off until it is set. */
export const INTEGRATION_SETTINGS = {
  legalUrl: webUrl.optional(),
  privacyUrl: webUrl.optional(),
  feedbackUrl: webUrl.optional(),
  contactUrl: z
    .url({ protocol: /^(https?|mailto)$/, error: 'must be an http, https or mailto URL' })
    .optional(),
};
