export const operations = `
alter table site
  add site_id uuid not null default gen_random_uuid(),
  -- Whether a file store has been marked with the site's id.
  add has_marked_files boolean not null default false,
  -- What replicas share, unless a setting gives them one.
  add operator_token text,
  add backed_up_at timestamptz,
  add backup_bytes bigint;

-- A feed, or one ERDDAP dataset, that has had errors and no success since.
create table feed_outages (
  source text primary key,
  since timestamptz not null,
  is_told boolean not null default false
);
`;
