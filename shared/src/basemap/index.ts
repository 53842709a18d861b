export * from './boxes';
export * from './location-map';
export * from './map-canvas';
export * from './map-credit';
export * from './use-base-map';
export * from './zoom';
