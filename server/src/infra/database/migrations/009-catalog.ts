export const catalog = `
create table datasets (
  dataset_id integer primary key generated always as identity,
  organization_id integer not null references organizations on delete cascade,
  source_key text unique,
  title text not null,
  description text not null default '',
  keywords text[] not null default '{}',
  waters text[] not null default '{}',
  links jsonb not null default '[]',
  license text,
  citation text,
  start_date date,
  end_date date,
  updated_at timestamptz not null default now(),
  constraint dates_in_order check (start_date <= end_date)
);
create index on datasets (organization_id);

create table dataset_files (
  dataset_id integer not null references datasets on delete cascade,
  filename text not null,
  blob_key text not null unique,
  size_bytes bigint not null,
  primary key (dataset_id, filename)
);

-- The words of each dataset and each platform's record, and the text that they were taken from.
create table catalog_index (
  id text primary key,
  indexed_text text not null,
  sort_name text collate "C" not null,
  document tsvector not null
);
create index on catalog_index using gin (document);
`;
