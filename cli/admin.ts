import { Command } from 'commander';
import { openExistingDatabase } from '../api/platform/database/open-database';
import { resetAdmin } from '../api/staff/reset-admin';
import { ormConfig } from '../ormconfig';
import { explainFailure, print, printMessage, readDatabaseSettings } from './output';

export function adminCommand(): Command {
  const admin = new Command('admin').description('recover a lost admin');
  admin
    .command('reset')
    .description("print a new password for an admin's account, which is made if there is none")
    .argument('[name]', 'by default the oldest admin')
    .action((name: string | undefined) => explainFailure('reset the admin', () => reset(name)));
  return admin;
}

async function reset(wanted: string | undefined): Promise<void> {
  const database = readDatabaseSettings();
  const dataSource = await openExistingDatabase(database, ormConfig(database));
  try {
    const { name, password } = await resetAdmin(dataSource, wanted, new Date());
    await print(`Name:     ${name}\nPassword: ${password}\n`);
    printMessage('Sign in with these, and change the password on the Account page.');
  } finally {
    await dataSource.destroy();
  }
}
