export { deleteSampleDetailsBefore, saveSampleDetails, type DetailsRow } from './details';
