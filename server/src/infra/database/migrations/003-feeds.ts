export const feeds = `
create table feeds (
  name text primary key,
  last_success timestamptz,
  last_error text,
  last_error_at timestamptz,
  pending integer not null,
  -- The replica that runs the feed, for as long as it keeps renewing its lease.
  lease_holder text,
  lease_until timestamptz
);

create table feed_cursors (
  feed text not null references feeds on delete cascade,
  key text not null,
  state jsonb not null,
  primary key (feed, key)
);

create table ndbc_archives (
  station text not null,
  year integer not null,
  state text not null default 'waiting' check (state in ('waiting', 'stored', 'absent', 'failed')),
  readings integer not null default 0,
  note text,
  primary key (station, year)
);

create table erddap_datasets (
  id integer primary key generated always as identity,
  server_url text not null,
  dataset_id text not null,
  station text,
  platform_id integer not null references platforms on delete cascade,
  -- A site admin's corrections, and how each variable was last read.
  choices jsonb not null,
  variables jsonb not null,
  coverage jsonb not null,
  last_success timestamptz,
  last_error text,
  last_error_at timestamptz
);
create index on erddap_datasets (platform_id);
`;
