export * from './browser-storage';
export * from './bus';
export * from './clock';
export * from './dismissed-announcements';
export * from './focus';
export * from './http';
export * from './lazy';
export * from './preferences';
export * from './query';
export * from './router';
export * from './save-file';
export * from './screen';
export * from './session';
export * from './site';
export * from './store';

/** Grows with the singletons' exports, the bus's events and the theme's tokens. */
export const HOST_API = 1;
