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

alter table imports add ingest_key_id integer references ingest_keys on delete set null;

-- What it changed in import_settings, for its undo to put back.
alter table imports add changed_settings json not null default '[]';

create table import_settings (
  platform_id integer primary key references platforms on delete cascade,
  settings json not null
);

-- Where each site of a sample table went. It finds a site again after its platform is renamed.
create table import_sites (
  import_id integer not null references imports on delete cascade,
  platform_id integer not null references platforms on delete cascade,
  site text not null,
  is_new boolean not null,
  primary key (import_id, site)
);
create index on import_sites (platform_id);
`;
