import type { Database } from 'better-sqlite3';
import type { DataSourceOptions } from 'typeorm';
import { ACCOUNT_ENTITIES } from './api/accounts/entities';
import { JournalEntry } from './api/admin/journal-entry.entity';
import { AUTH_ENTITIES } from './api/auth/entities';
import { SharedWordList } from './api/class-lists/shared-word-list.entity';
import { CLASS_ENTITIES } from './api/classes/tables/entities';
import { IMPORT_ENTITIES } from './api/imports/entities';
import { LIVE_ENTITIES } from './api/live/tables/entities';
import { CreateWord1798156800000 } from './api/platform/database/migrations/1798156800000-create-word';
import { CreateRanking1798156801000 } from './api/platform/database/migrations/1798156801000-create-ranking';
import { CreateRun1798156802000 } from './api/platform/database/migrations/1798156802000-create-run';
import { LinkRanking1798156803000 } from './api/platform/database/migrations/1798156803000-link-ranking';
import { CreateDaily1798156804000 } from './api/platform/database/migrations/1798156804000-create-daily';
import { CreateAccount1798156805000 } from './api/platform/database/migrations/1798156805000-create-account';
import { CreateAdmin1798156806000 } from './api/platform/database/migrations/1798156806000-create-admin';
import { CreateCourse1798156807000 } from './api/platform/database/migrations/1798156807000-create-course';
import { ExtendAccounts1798156808000 } from './api/platform/database/migrations/1798156808000-extend-accounts';
import { TrackImports1798156809000 } from './api/platform/database/migrations/1798156809000-track-imports';
import { ExtendCourses1798156810000 } from './api/platform/database/migrations/1798156810000-extend-courses';
import { AddWordDetails1798156811000 } from './api/platform/database/migrations/1798156811000-add-word-details';
import { CreateClass1798156812000 } from './api/platform/database/migrations/1798156812000-create-class';
import { CreateLive1798156813000 } from './api/platform/database/migrations/1798156813000-create-live';
import { IndexRankingSpans1798156814000 } from './api/platform/database/migrations/1798156814000-index-ranking-spans';
import { mysqlConnection } from './api/platform/database/mysql-connection';
import type { DatabaseSettings } from './api/platform/settings/settings';
import { Ranking } from './api/rankings/ranking.entity';
import { Daily } from './api/runs/daily.entity';
import { Run } from './api/runs/run.entity';
import { STUDY_ENTITIES } from './api/study/tables/entities';
import { SYNC_ENTITIES } from './api/sync/entities';
import { WORD_ENTITIES } from './api/words/entities';

/** One set of entities and migrations serves both databases. Only migrations change the schema. */
const SCHEMA = {
  entities: [
    ...WORD_ENTITIES,
    SharedWordList,
    Run,
    Daily,
    Ranking,
    ...ACCOUNT_ENTITIES,
    ...AUTH_ENTITIES,
    ...SYNC_ENTITIES,
    JournalEntry,
    ...STUDY_ENTITIES,
    ...IMPORT_ENTITIES,
    ...CLASS_ENTITIES,
    ...LIVE_ENTITIES,
  ],
  migrations: [
    CreateWord1798156800000,
    CreateRanking1798156801000,
    CreateRun1798156802000,
    LinkRanking1798156803000,
    CreateDaily1798156804000,
    CreateAccount1798156805000,
    CreateAdmin1798156806000,
    CreateCourse1798156807000,
    ExtendAccounts1798156808000,
    TrackImports1798156809000,
    ExtendCourses1798156810000,
    AddWordDetails1798156811000,
    CreateClass1798156812000,
    CreateLive1798156813000,
    IndexRankingSpans1798156814000,
  ],
  synchronize: false,
};

export const MIGRATION_NAMES = SCHEMA.migrations.map(({ name }) => name);

export function ormConfig(database: DatabaseSettings): DataSourceOptions {
  if (database.type === 'sqlite') {
    return {
      ...SCHEMA,
      type: 'better-sqlite3',
      database: database.file,
      prepareDatabase: (connection: Database): void => {
        connection.pragma('journal_mode = WAL');
        // A commit is on the disk before it is acknowledged.
        connection.pragma('synchronous = FULL');
        // SQLite must not wait for a lock itself, because sqlite-queue.ts does the waiting.
        connection.pragma('busy_timeout = 0');
        // SQLite's own LOWER handles only ASCII. This one handles every alphabet, as MySQL's does.
        connection.function('lower', { deterministic: true }, (text: unknown) =>
          typeof text === 'string' ? text.toLowerCase() : text,
        );
      },
    };
  }
  return {
    ...SCHEMA,
    type: 'mysql',
    database: database.name,
    charset: 'utf8mb4_bin',
    timezone: 'Z',
    extra: mysqlConnection(database),
  };
}
