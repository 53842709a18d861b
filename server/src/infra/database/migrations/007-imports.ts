export const imports = `
create table ingest_keys (
  ingest_key_id integer primary key generated always as identity,
  obs_dataset_id integer not null references platforms (obs_dataset_id) on delete cascade,
  name text not null,
  prefix text not null,
  key_hash text not null unique,
  created_at timestamptz not null default now(),
  last_used_at timestamptz,
  revoked_at timestamptz
);
create index on ingest_keys (obs_dataset_id);
`;
