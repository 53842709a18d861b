export const parametersAndReadings = `
create table parameters (
  parameter_id integer primary key generated always as identity,
  platform_id integer not null references platforms on delete cascade,
  name_vocabulary text not null,
  standard_name text not null,
  depth float8 check (depth >= 0),
  profiling boolean not null default false,
  hide_in_ui boolean not null default false,
  parent_parameter_id integer references parameters on delete set null,
  unique nulls not distinct (platform_id, name_vocabulary, standard_name, depth, profiling),
  check (depth is null or not profiling)
);

create table parameter_messages (
  parameter_message_id integer primary key generated always as identity,
  parameter_id integer not null references parameters on delete cascade,
  message text not null,
  created_at timestamptz not null default now()
);
create index on parameter_messages (parameter_id);

create table imports (
  import_id integer primary key generated always as identity,
  platform_id integer not null references platforms on delete cascade,
  user_id integer references users on delete set null,
  filename text not null,
  state text not null default 'running'
    check (state in ('running', 'done', 'undoing', 'undone', 'failed')),
  failure text,
  -- What the check of the file found, and what has been committed since. json keeps any text.
  plan json,
  tally json,
  -- What the step in hand has stored, which it will find as duplicates if it is repeated.
  step_accepted integer not null default 0,
  step_replaced integer not null default 0,
  resumptions integer not null default 0,
  updated_at timestamptz not null default now(),
  created_at timestamptz not null default now()
);
create index on imports (platform_id, import_id);
create index on imports (import_id) where state in ('running', 'undoing');

-- Times of readings are epoch seconds, and days are UTC days since 1970. docs/storage.md has the rest.
create table recent_readings (
  parameter_id integer not null references parameters on delete cascade,
  marks integer not null,
  time bigint not null,
  value float8 not null,
  depth float8,
  import_id integer,
  unique nulls not distinct (parameter_id, time, depth)
);

create table packed_days (
  parameter_id integer not null references parameters on delete cascade,
  day integer not null,
  count integer not null,
  data bytea not null,
  primary key (parameter_id, day)
);

-- Half of each page is left free, so that the constant updates need no new index entries.
create table latest_readings (
  parameter_id integer not null references parameters on delete cascade,
  collection_status text not null,
  time bigint not null,
  value float8 not null,
  depth float8,
  qartod smallint not null,
  qualifier text,
  interval_seconds bigint,
  newest_times float8[] not null,
  primary key (parameter_id, collection_status)
) with (fillfactor = 50);

create table track_points (
  platform_id integer not null references platforms on delete cascade,
  time bigint not null,
  latitude float8 not null check (latitude between -90 and 90),
  longitude float8 not null check (longitude between -180 and 180),
  collection_status text not null,
  import_id integer,
  primary key (platform_id, time)
);
create index on track_points (import_id) where import_id is not null;

-- The days that an import wrote to. The readings that it replaced are packed like a day.
create table import_journal (
  import_id integer not null references imports on delete cascade,
  day integer not null,
  parameter_id integer not null references parameters on delete cascade,
  replaced bytea,
  primary key (import_id, day, parameter_id)
);
create index on import_journal (parameter_id, day);

create table replaced_positions (
  import_id integer not null references imports on delete cascade,
  platform_id integer not null references platforms on delete cascade,
  time bigint not null,
  latitude float8 not null,
  longitude float8 not null,
  earlier_import_id integer,
  primary key (import_id, platform_id, time)
);
create index on replaced_positions (earlier_import_id);

-- Spans of time in which an import sent everything that was stored. It inherits what an import
-- with an id of at most up_to holds there, if that one is undone.
create table repeated_readings (
  import_id integer not null references imports on delete cascade,
  parameter_id integer not null references parameters on delete cascade,
  first_time bigint not null,
  last_time bigint not null,
  up_to integer not null,
  primary key (import_id, parameter_id, first_time)
);
create index on repeated_readings (parameter_id, last_time);

create table repeated_positions (
  import_id integer not null references imports on delete cascade,
  platform_id integer not null references platforms on delete cascade,
  first_time bigint not null,
  last_time bigint not null,
  up_to integer not null
);
create index on repeated_positions (platform_id, last_time);

create table track_origins (
  platform_id integer primary key references platforms on delete cascade,
  latitude float8 not null,
  longitude float8 not null
);

create table qartod_overrides (
  platform_id integer not null references platforms on delete cascade,
  standard_name text not null,
  tests jsonb not null,
  primary key (platform_id, standard_name)
);

create table sample_details (
  platform_id integer not null references platforms on delete cascade,
  time bigint not null,
  depth float8,
  date_only boolean not null default false,
  depth_min float8,
  depth_max float8,
  size_frac_up float8,
  import_id integer references imports on delete set null,
  unique nulls not distinct (platform_id, time, depth, import_id)
);
create index on sample_details (import_id);

-- The ice form's parameter ids are its own: 1 is ice, 3 snow, and 4 land-fast ice.
create table ice_reports (
  ice_report_id integer primary key generated always as identity,
  user_id integer references users on delete set null,
  obs_timestamp timestamptz not null,
  latitude float8 not null check (latitude between -90 and 90),
  longitude float8 not null check (longitude between -180 and 180),
  parameter_id smallint not null check (parameter_id in (1, 3, 4)),
  value float8 not null check (value > 0),
  raw_value float8 not null,
  raw_unit text not null,
  depth float8 not null default 0,
  collection_status text not null default 'active',
  created_at timestamptz not null default now()
);
create index on ice_reports (obs_timestamp);
`;
