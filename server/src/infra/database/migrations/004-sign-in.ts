export const signIn = `
create table sign_in_secrets (
  only_row boolean primary key default true check (only_row),
  secret text not null,
  signing_key text not null
);

-- Keys are hashed, as they hold what strangers typed.
create table sign_in_attempts (
  key text primary key,
  count integer not null,
  expires_at timestamptz not null
);

-- A sign-up holds no name or address against anyone until its code is entered.
create table sign_ups (
  sign_up_id uuid primary key,
  username text not null,
  given_name text not null,
  family_name text not null,
  email text not null,
  password_hash text not null,
  created_at timestamptz not null default now()
);
create index on sign_ups (email);
create index on sign_ups (lower(username));

create table sign_in_codes (
  key text primary key,
  code_hash text not null,
  tries integer not null,
  expires_at timestamptz not null
);

-- An outside provider's tokens that the API no longer accepts.
create table ended_sign_ins (
  key text primary key,
  ended_at timestamptz not null default now()
);

-- The rest are better-auth's. An identity's id is its user's subject.
create table auth_identities (
  id text primary key,
  name text not null,
  email text not null unique,
  email_verified boolean not null,
  image text,
  username text,
  given_name text,
  family_name text,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create unique index auth_identities_username on auth_identities (lower(username));

create table auth_sessions (
  id text primary key,
  user_id text not null references auth_identities on delete cascade,
  token text not null unique,
  ip_address text,
  user_agent text,
  expires_at timestamptz not null,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index on auth_sessions (user_id);

create table auth_accounts (
  id text primary key,
  user_id text not null references auth_identities on delete cascade,
  provider_id text not null,
  account_id text not null,
  password text,
  access_token text,
  refresh_token text,
  id_token text,
  access_token_expires_at timestamptz,
  refresh_token_expires_at timestamptz,
  scope text,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  unique (provider_id, account_id)
);
create index on auth_accounts (user_id);

create table auth_verifications (
  id text primary key,
  identifier text not null,
  value text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index on auth_verifications (identifier);

create table oauth_resource (
  id text primary key,
  identifier text not null unique,
  name text not null,
  access_token_ttl integer,
  refresh_token_ttl integer,
  signing_algorithm text,
  signing_key_id text,
  allowed_scopes jsonb,
  custom_claims jsonb,
  dpop_bound_access_tokens_required boolean,
  disabled boolean,
  policy_version integer,
  metadata jsonb,
  created_at timestamptz,
  updated_at timestamptz
);

-- These three stay empty, and have only the columns that better-auth searches by: the one client
-- is defined in code, access tokens are JWTs, and no refresh token is granted.
create table oauth_client (id text primary key, client_id text);
create table oauth_access_token (
  id text primary key,
  token text,
  session_id text,
  authorization_code_id text
);
create table oauth_refresh_token (like oauth_access_token including all);
`;
