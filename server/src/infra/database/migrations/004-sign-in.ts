export const signIn = `
select 1;
`;
