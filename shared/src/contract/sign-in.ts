import {
  EMAIL_RULE,
  PASSWORD_HINT,
  USERNAME_PATTERN,
  USERNAME_RULE,
  isGoodPassword,
} from '@tern/shared/domain';
import { z } from 'zod';
import { id, isoTime } from './common';

const MAX_PASSWORD_LENGTH = 128;

export const username = z.string().trim().regex(USERNAME_PATTERN, `must be ${USERNAME_RULE}`);

export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, 'must be at most 254 characters')
  .pipe(z.email(EMAIL_RULE));

export const newPassword = z
  .string()
  .max(MAX_PASSWORD_LENGTH, `must be at most ${MAX_PASSWORD_LENGTH} characters`)
  .refine(isGoodPassword, PASSWORD_HINT);

const name = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,100}$/u, 'must be 1 to 100 characters');
const login = z.string().trim().min(1, 'is required').max(254).describe('A username or address');
const code = z
  .string()
  .trim()
  .regex(/^\d{6}$/, 'must be 6 digits');

export const signInRequest = z.object({ login, password: z.string().min(1).max(1024) });
export type SignInRequest = z.infer<typeof signInRequest>;

export const signUpRequest = z.object({
  username,
  given_name: name,
  family_name: name,
  email: emailAddress,
  password: newPassword,
});
export type SignUpRequest = z.infer<typeof signUpRequest>;

/** A sign-up that waits for its code. */
export const pendingSignUp = z.object({ sign_up_id: z.uuid(), email: z.string() });
export type PendingSignUp = z.infer<typeof pendingSignUp>;

export const resendRequest = pendingSignUp.pick({ sign_up_id: true });
export const confirmRequest = resendRequest.extend({ code });
export const forgotRequest = z.object({ login });
export const resetRequest = z.object({ login, code, password: newPassword });
export type ResetRequest = z.infer<typeof resetRequest>;

/** `GET v1/sign-in`: how a browser signs in to this site. */
export const signInOptions = z.object({
  issuer: z.string().nullable().describe("Null for the built-in provider, at the site's /auth"),
  client_id: z.string(),
  audience: z.string(),
  scope: z.string(),
  federated_name: z.string().nullable(),
  sends_mail: z.boolean().describe("Otherwise codes go to the server's outbox"),
  demo_accounts: z
    .array(z.object({ username: z.string(), label: z.string() }))
    .nullable()
    .describe('Only on a loopback demo'),
});
export type SignInOptions = z.infer<typeof signInOptions>;

/** A row of `GET v1/accounts`. */
export const account = z.object({
  user_id: id,
  preferred_username: z.string().nullable(),
  email: z.string().nullable(),
  role: z.enum(['user', 'admin']),
  created_at: isoTime,
});
export type Account = z.infer<typeof account>;

export const newAccount = signUpRequest
  .partial({ username: true, given_name: true, family_name: true })
  .extend({ role: account.shape.role.default('user') });
export type NewAccount = z.input<typeof newAccount>;

export const accountName = z
  .object({ email: emailAddress.optional(), user_id: id.optional() })
  .refine(({ email, user_id }) => !email !== !user_id, 'must hold either email or user_id');
export type AccountName = z.infer<typeof accountName>;

export const roleChange = accountName.safeExtend({ role: account.shape.role });

export const accessToken = z.object({
  access_token: z.string(),
  expires_in: z.number().describe('Seconds'),
});
export type AccessToken = z.infer<typeof accessToken>;
