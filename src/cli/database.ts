import { Command } from 'commander';
import type { Counts } from '../store/copy.js';
import { locateDatabase } from '../store/location.js';
import { readEnvironment } from './environment.js';

function print(counts: Counts): void {
  for (const [table, rows] of counts) console.log(`${table}\t${rows}`);
}

export const backupCommand = new Command('backup')
  .description('Save DATABASE_URL to a new SQLite file, while the bot runs or not')
  .argument('<file>', 'where to save it; an existing file is never replaced')
  .action(async (file: string) => {
    const { readDatabaseUrl } = await import('../config.js');
    const { backUp } = await import('../store/backup.js');
    print(await backUp(readDatabaseUrl(readEnvironment()), file));
    console.error(`Saved to ${file}.`);
  });

export const copyDatabaseCommand = new Command('copy-database')
  .description('Copy everything into an empty database, as from SQLite to PostgreSQL')
  .argument('<from>', 'the path of a SQLite file, or a postgres:// URL')
  .argument('<to>', 'the same, for a database that holds no data')
  .action(async (from: string, to: string) => {
    const { copyDatabase } = await import('../store/copy.js');
    print(await copyDatabase(locateDatabase(from), locateDatabase(to)));
    console.error('Copied, and the counts agree.');
  });
