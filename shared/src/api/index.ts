export * from './observations';
export * from './parameters';
export * from './platforms';
