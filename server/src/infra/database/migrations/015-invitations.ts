export const invitations = `
-- While an archived member asks to join again, the former_ columns hold what a refusal restores.
alter table memberships
  add column requested_at timestamptz,
  add column former_role text check (former_role in ('member', 'contributor', 'admin')),
  add column former_deleted_at timestamptz;

create table invitations (
  invitation_id integer primary key generated always as identity,
  organization_id integer not null references organizations on delete cascade,
  email text not null check (email = lower(email)),
  organization_role text not null check (organization_role in ('member', 'contributor', 'admin')),
  inviter_user_id integer references users on delete set null,
  sent_at timestamptz not null,
  expires_at timestamptz not null,
  unique (email, organization_id)
);
create index on invitations (organization_id);
create index on invitations (inviter_user_id);
`;
