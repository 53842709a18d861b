import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { version } from '../../package.json';
import { errorMessage } from '../infra/errors';
import { addBackupCommand } from './backup';
import { addBathymetryCommand } from './bathymetry';
import { addExportSiteCommand } from './export-site';
import { addDoctorCommand } from './doctor';
import { addForecastCommand } from './forecast';
import { addImportCommand } from './import';
import { addReleaseCommand } from './release';
import { addRestoreCommand } from './restore';
import { addServeCommand } from './serve';
import { addUserCommand } from './user';

// V8 would let the heap grow to four times what is live, which costs a long import 100 MB.
setFlagsFromString('--heap-growing-percent=70');

const program = new Command('tern')
  .description('A public portal for Great Lakes observations.')
  .version(version)
  .configureOutput({
    outputError: (text, write) => write(`tern: ${errorMessage(text.replace(/^error: /, ''))}\n`),
  });

addServeCommand(program);
addImportCommand(program);
addUserCommand(program);
addForecastCommand(program);
addBathymetryCommand(program);
addReleaseCommand(program);
addExportSiteCommand(program);
addBackupCommand(program);
addRestoreCommand(program);
addDoctorCommand(program);

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  const detail = process.env.TERN_LOG_LEVEL === 'debug' ? error : errorMessage(error);

  console.error('tern:', detail);
  process.exit(1);
}
