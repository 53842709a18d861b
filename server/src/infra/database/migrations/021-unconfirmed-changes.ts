export const unconfirmedChanges = `
-- An entry is written before its change, and confirmed after it.
alter table change_log add is_confirmed boolean not null default true;
`;
