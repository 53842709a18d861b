import { NOTIFY_CHANNEL } from '../engine';

export const management = `
-- Epoch seconds, both included. No parameter means the whole platform, and no end that it goes on.
create table bad_ranges (
  bad_range_id integer primary key generated always as identity,
  platform_id integer not null references platforms on delete cascade,
  parameter_id integer references parameters on delete cascade,
  start_time float8 not null,
  end_time float8 check (end_time >= start_time),
  reason text not null,
  created_at timestamptz not null default now()
);
create index on bad_ranges (platform_id);

create table usage_counts (
  obs_dataset_id integer not null references platforms (obs_dataset_id) on delete cascade,
  kind text not null check (kind in ('views', 'downloads')),
  day date not null,
  count integer not null,
  primary key (obs_dataset_id, kind, day)
);

-- How often something public has ceased to be so. Browsers drop their copies when it changes.
create table withdrawals (count integer not null);
insert into withdrawals values (0);

create function count_withdrawal() returns trigger language plpgsql as $$
begin
  update withdrawals set count = count + 1;
  perform pg_notify('${NOTIFY_CHANNEL}', '{"origin":"database","topic":"withdrawals","payload":null}');
  return null;
end $$;

create trigger count_withdrawal after update of hide_in_ui on parameters
for each row when (new.hide_in_ui and not old.hide_in_ui) execute function count_withdrawal();

create trigger count_withdrawal after update of verified_at on organizations
for each row when (new.verified_at is null and old.verified_at is not null)
execute function count_withdrawal();
`;
