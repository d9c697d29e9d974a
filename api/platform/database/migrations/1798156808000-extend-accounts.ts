import type { MigrationInterface } from 'typeorm';

export class ExtendAccounts1798156808000 implements MigrationInterface {
  up(): Promise<void> {
    return Promise.resolve();
  }

  down(): Promise<void> {
    return Promise.resolve();
  }
}
