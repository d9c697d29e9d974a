import type { MigrationInterface } from 'typeorm';

export class ExtendRankings1798156811000 implements MigrationInterface {
  up(): Promise<void> {
    return Promise.resolve();
  }

  down(): Promise<void> {
    return Promise.resolve();
  }
}
