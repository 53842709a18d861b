export { containsWords } from './contains-words';
export { inTransaction } from './handle';
export type { Db, GroupRole, Tables } from './tables';
