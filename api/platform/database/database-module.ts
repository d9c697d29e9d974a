import type { DynamicModule } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { DataSource, DataSourceOptions } from 'typeorm';
import { type DatabaseSettings, Settings } from '../settings/settings';
import { openDatabase } from './open-database';

type Options = DataSourceOptions & { settings: DatabaseSettings; toRetry: () => boolean };

/** Takes the options from outside, so that the platform needs to know no feature's entities. */
export function databaseModule(
  optionsFor: (database: DatabaseSettings) => DataSourceOptions,
): DynamicModule {
  return TypeOrmModule.forRootAsync({
    inject: [Settings],
    // No retries: an unreachable database stops start-up at once, with its cause.
    useFactory: ({ database }: Settings): Options => ({
      ...optionsFor(database),
      settings: database,
      toRetry: (): boolean => false,
    }),
    dataSourceFactory: (options): Promise<DataSource> =>
      openDatabase((options as Options).settings, options as Options),
  });
}
