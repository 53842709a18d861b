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
`;
