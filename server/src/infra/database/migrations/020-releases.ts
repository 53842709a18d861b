export const releases = `
create table releases (
  release_id integer generated always as identity primary key,
  remote text not null,
  -- The build's remote.json.
  build jsonb not null,
  -- Its files are in a folder of the file store, or else at a URL.
  folder uuid unique,
  url text,
  -- Tells whether another release is the same one.
  digest text not null,
  -- The entry of the installed build that it stands in for. Installing another outdates it.
  replaces text not null,
  is_rolled_back boolean not null default false,
  created_at timestamptz not null default now(),
  -- Since when no new page has loaded it.
  left_at timestamptz,
  check ((folder is null) <> (url is null))
);
`;
