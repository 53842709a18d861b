export const iceReports = `
-- A row is a whole report: the ice, and the snow on it.
alter table ice_reports
  add check (parameter_id <> 3),
  add snow_value float8 check (snow_value > 0),
  add snow_raw_value float8,
  add snow_raw_unit text,
  add near text,
  -- A removed report stays, so that it counts toward its author's limit and cannot be resent.
  add removed_at timestamptz;
create index on ice_reports (user_id, created_at);
`;
