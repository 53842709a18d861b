export { mercatorLayout } from './depth-grid';
export { packGrid, type PackedGrid } from './packing';
export { bathymetryFeature } from './routes';
export { digestOf, saveDepths, type DepthSource, type Depths } from './store';
