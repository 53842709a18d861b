export const forecasts = `
create table forecast_runs (
  id text primary key,
  model text not null,
  source text not null check (source in ('glofs', 'import')),
  issued_at timestamptz not null,
  lakes jsonb not null,
  frames jsonb not null,
  -- Nobody sees a run before it is published. It is unpublished again before its files are deleted.
  published_at timestamptz,
  touched_at timestamptz not null
);

create table bathymetry_grids (
  kind text not null check (kind in ('import', 'model')),
  name text not null,
  digest text not null,
  layout jsonb not null,
  max_depth double precision not null,
  saved_at timestamptz not null default now(),
  primary key (kind, name)
);
`;
