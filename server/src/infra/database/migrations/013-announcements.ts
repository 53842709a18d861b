export const announcements = `
create table announcements (
  announcement_id integer primary key generated always as identity,
  announcement_title text not null,
  announcement_text text not null,
  announcement_level text not null default 'info'
    check (announcement_level in ('info', 'warning', 'critical')),
  begin_time timestamptz not null,
  expiration_time timestamptz not null check (expiration_time >= begin_time),
  link_url text,
  link_title text,
  external_link boolean not null default false,
  announcement_delay_s integer,
  -- Null for every brand. A brand's number need not be that of a group.
  nest_organization_id integer
);

create table announcement_acknowledgements (
  announcement_id integer not null references announcements on delete cascade,
  user_id integer not null references users on delete cascade,
  acknowledged_at timestamptz not null default now(),
  primary key (user_id, announcement_id)
);
create index on announcement_acknowledgements (announcement_id);
`;
