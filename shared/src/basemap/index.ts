export * from './boxes';
export { Z_INDEX } from './ground';
export * from './location-map';
export * from './map-canvas';
export * from './map-credit';
export { fetchSheet, unpack } from './sheets';
export * from './use-base-map';
export * from './water-cover';
export * from './zoom';
