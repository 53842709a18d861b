export const favorites = `
select 1;
`;
