export * from './observations';
export * from './parameters';
export * from './platforms';
export * from './feeds';
export * from './organizations';
export * from './user';
export * from './favorites';
export * from './sign-in';
