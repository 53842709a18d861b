export const accounts = `
-- A row for each code sent, kept for a day so that sends can be counted. Only the newest works.
create table verification_codes (
  code_id integer primary key generated always as identity,
  user_id integer not null references users on delete cascade,
  kind text not null check (kind in ('email', 'phone')),
  address text not null,
  code_hash text,
  tries integer not null default 0,
  sent_at timestamptz not null default now()
);
create index on verification_codes (user_id, kind, code_id);
`;
