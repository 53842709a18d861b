export * from './catalogue';
export { readUnit } from './units';
