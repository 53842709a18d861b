export const favorites = `
create table favorites (
  obs_dataset_favorite_id integer primary key generated always as identity,
  user_id integer not null references users on delete cascade,
  obs_dataset_id integer not null references platforms (obs_dataset_id) on delete cascade,
  nickname text,
  created_at timestamptz not null default now(),
  unique (user_id, obs_dataset_id)
);
create index on favorites (obs_dataset_id);
`;
