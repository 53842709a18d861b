export const sharing = `
-- Nothing here says who sent a picture.
create table share_pictures (
  id text primary key,
  bytes integer not null,
  png_width integer,
  png_height integer,
  created_at timestamptz not null default now()
);
`;
