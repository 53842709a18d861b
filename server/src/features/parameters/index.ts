export * from './catalogue';
export { readUnit } from './units';
export { getParameter, listParameters, PARAMETER_COLUMNS } from './find-parameters';
export { addParameterMessage, listParameterMessages } from './messages';
export { parametersFeature } from './routes';
export {
  registerParameters,
  setParameterHidden,
  type NewSensor,
  type Sensor,
} from './save-parameters';
