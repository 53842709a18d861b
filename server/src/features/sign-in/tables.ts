import type { Generated } from 'kysely';

interface Stamped {
  created_at: Generated<Date>;
  updated_at: Generated<Date>;
}

declare module '../../infra/database/tables' {
  interface Tables {
    sign_in_secrets: { only_row: Generated<true>; secret: string; signing_key: string };
    sign_in_attempts: { key: string; count: number; expires_at: Date };
    sign_in_codes: { key: string; code_hash: string; tries: number; expires_at: Date };
    ended_sign_ins: { key: string; ended_at: Generated<Date> };
    sign_ups: {
      sign_up_id: string;
      username: string;
      given_name: string;
      family_name: string;
      email: string;
      password_hash: string;
      created_at: Generated<Date>;
    };
    auth_identities: Stamped & {
      id: string;
      name: string;
      email: string;
      email_verified: boolean;
      username: string | null;
      given_name: string | null;
      family_name: string | null;
    };
    /** Here and below, `user_id` is an identity's id. */
    auth_sessions: Stamped & { id: string; user_id: string; token: string; expires_at: Date };
    auth_accounts: Stamped & {
      id: string;
      user_id: string;
      provider_id: string;
      account_id: string;
      password: string | null;
    };
    auth_verifications: { id: string; expires_at: Date };
  }
}

/** The values of `auth_accounts.provider_id`. */
export const PROVIDERS = { password: 'credential', federated: 'federated' } as const;
