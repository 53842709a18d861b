export const savedViews = `
create table saved_views (
  saved_view_id integer primary key generated always as identity,
  user_id integer not null references users on delete cascade,
  name text not null,
  query text not null,
  summary text not null,
  created_at timestamptz not null default now()
);
create index on saved_views (user_id);
`;
