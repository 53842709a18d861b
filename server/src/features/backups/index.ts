export { lastBackup, recordBackup } from './last-backup';
export { backupsFeature } from './routes';
