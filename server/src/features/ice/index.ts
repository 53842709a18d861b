export { iceFeature } from './routes';
export { addUnsignedReport, deleteUnsignedReportsBefore } from './store';
export type { NewIceReport } from './tables';
