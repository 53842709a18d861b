import { z } from 'zod';
import { origins, webUrl, wholeNumber } from './fields';

export const SIGN_IN_SETTINGS = {
  maxSignInAttempts: wholeNumber().default(10),
  accessTokenSeconds: wholeNumber(10, 86_400).default(3600),
  sessionDays: wholeNumber(1, 365).default(30),

  federatedIssuer: webUrl.optional(),
  federatedClientId: z.string().optional(),
  federatedClientSecret: z.string().optional(),
  federatedName: z.string().optional(),

  // An issuer is compared letter for letter, so a slash at its end is kept.
  oidcIssuer: webUrl.optional(),
  oidcClientId: z.string().optional(),
  oidcAudience: z.string().optional(),
  oidcScope: z.string().default('openid profile email'),
  oidcOrigins: origins.default([]),
};
