export const administration = `
-- People are only ever named by their ids, so that deleting an account leaves no trace of it.
create table change_log (
  change_id bigint primary key generated always as identity,
  made_at timestamptz not null default now(),
  kind text not null,
  by_operator boolean not null,
  user_id integer references users on delete set null,
  subject_user_id integer references users on delete set null,
  sentence text not null,
  parts jsonb not null,
  details text[] not null,
  -- An entry is written before its change, and confirmed after it.
  is_confirmed boolean not null
);
create index on change_log (made_at);
create index on change_log (user_id);
create index on change_log (subject_user_id);

-- The request of each group that the site admins were last told of.
create table verification_notices (
  organization_id integer primary key references organizations on delete cascade,
  requested_at timestamptz not null
);

create table given_stations (
  platform_id integer primary key references platforms on delete cascade,
  feed_organization_id integer references organizations on delete set null,
  given_at timestamptz not null default now()
);

create table featured_businesses (
  business_id integer primary key generated always as identity,
  name text not null,
  details text not null,
  url text,
  logo_path text,
  latitude float8 check (latitude between -90 and 90),
  longitude float8 check (longitude between -180 and 180),
  first_day date,
  last_day date check (last_day >= first_day),
  check ((latitude is null) = (longitude is null))
);
`;
