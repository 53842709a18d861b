import { NOTIFY_CHANNEL } from '../engine';

export const alerts = `
-- Limits are in the canonical unit. Bare numbers that are times are epoch seconds.
create table alerts (
  obs_alert_id integer primary key generated always as identity,
  user_id integer not null references users on delete cascade,
  parameter_id integer not null references parameters on delete cascade,
  name text not null,
  min_threshold float8,
  max_threshold float8,
  time_zone text,
  language text,
  side text check (side in ('above', 'below')),
  told_time float8,
  inside_since float8,
  fault text check (fault in ('silent', 'failing', 'unavailable')),
  fault_told_at float8,
  created_at timestamptz not null default clock_timestamp(),
  check (coalesce(min_threshold, max_threshold) is not null)
);
create index on alerts (parameter_id, obs_alert_id);
create index on alerts (user_id);

-- A change of a watched parameter's latest reading, until its alerts have been evaluated.
create table alert_checks (
  check_id bigint primary key generated always as identity,
  parameter_id integer not null references parameters on delete cascade,
  previous_time bigint,
  time bigint not null,
  done_to_alert_id integer not null default 0,
  retry_at timestamptz,
  created_at timestamptz not null default clock_timestamp()
);
create index on alert_checks (parameter_id, check_id);

-- As a trigger it commits with the reading, and costs other parameters one look into an index.
create function queue_alert_check() returns trigger language plpgsql as $$
begin
  if new.time < old.time
    or (new.time, new.value, new.qartod, new.qualifier)
      is not distinct from (old.time, old.value, old.qartod, old.qualifier)
    or not exists (select from alerts where parameter_id = new.parameter_id)
  then
    return null;
  end if;

  insert into alert_checks (parameter_id, previous_time, time)
  values (new.parameter_id, old.time, new.time);
  perform pg_notify('${NOTIFY_CHANNEL}', '{"origin":"database","topic":"alertChecks","payload":null}');
  return null;
end $$;

create trigger queue_alert_check after insert or update on latest_readings
for each row when (new.collection_status = 'active') execute function queue_alert_check();

-- When a watched parameter's newest reading arrived, which for a lab result is days after its time.
create table alert_arrivals (
  parameter_id integer primary key references parameters on delete cascade,
  arrived_at float8 not null
) with (fillfactor = 50);

create table health_alerts (
  health_alert_id integer primary key generated always as identity,
  user_id integer not null references users on delete cascade,
  platform_id integer not null references platforms on delete cascade,
  checks jsonb not null,
  time_zone text,
  language text,
  -- The troubles that the user has been told of and that still last, with when they were told.
  told jsonb not null default '{}',
  unique (user_id, platform_id)
);

-- The newest position that a moored buoy sent. Its marker stays on its station.
create table buoy_fixes (
  platform_id integer primary key references platforms on delete cascade,
  time bigint not null,
  latitude float8 not null,
  longitude float8 not null
);

create table alert_events (
  obs_alert_event_id integer primary key generated always as identity,
  user_id integer not null references users on delete cascade,
  obs_alert_id integer references alerts on delete set null,
  alert_name text,
  platform_id integer not null references platforms on delete cascade,
  parameter_id integer references parameters on delete cascade,
  kind text not null,
  value float8,
  qualifier text,
  time bigint,
  min_threshold float8,
  max_threshold float8,
  unconfirmed boolean not null,
  reminder boolean not null,
  time_zone text,
  language text,
  acknowledged boolean not null default false,
  raised_at timestamptz not null
);
create index on alert_events (user_id, obs_alert_event_id);
create index on alert_events (obs_alert_id);
create index on alert_events (parameter_id);
create index on alert_events (raised_at);

-- An event's mail or SMS. A user's notices of one lane leave in order.
create table alert_notices (
  notice_id bigint primary key generated always as identity,
  obs_alert_event_id integer not null references alert_events on delete cascade,
  user_id integer not null references users on delete cascade,
  channel text not null check (channel in ('email', 'sms')),
  lane text not null,
  unsubscribe_token text not null unique default replace(gen_random_uuid()::text, '-', ''),
  due_at timestamptz not null,
  outcome text check (outcome in ('sent', 'withdrawn', 'capped', 'expired')),
  finished_at timestamptz
);
create index on alert_notices (obs_alert_event_id);
create index on alert_notices (user_id, finished_at);
create index on alert_notices (channel, due_at, notice_id) where outcome is null;
create index on alert_notices (user_id, lane, notice_id) where outcome is null;
`;
