export { numberText, plainValue } from './cells';
export { downloadName, SIMULATED } from './labels';
export { exportsFeature } from './routes';
export { ALL_TIME, listSeries, type Series } from './series';
export { streamRows, type Row } from './rows';
export { unitChooser } from './choose-unit';
export { writeCsv } from './csv';
