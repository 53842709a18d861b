export const groups = `
-- Why a site admin declined or withdrew the verification.
alter table organizations add column verification_note text;

-- It holds the applicant's phone number, so it goes with their account. The request stays.
create table group_applications (
  organization_id integer primary key references organizations on delete cascade,
  user_id integer references users on delete cascade,
  position text,
  years integer,
  phone text,
  purpose text,
  created_at timestamptz not null default now()
);
create index on group_applications (user_id);

create table group_media (
  media_id integer primary key generated always as identity,
  organization_id integer not null references organizations on delete cascade,
  file text not null,
  created_at timestamptz not null default now()
);
create index on group_media (organization_id);
`;
