export * from './common';
export * from './feeds';
export * from './live';
export * from './observations';
export * from './parameters';
export * from './platforms';
