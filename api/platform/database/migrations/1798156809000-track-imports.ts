import type { MigrationInterface } from 'typeorm';

export class TrackImports1798156809000 implements MigrationInterface {
  up(): Promise<void> {
    return Promise.resolve();
  }

  down(): Promise<void> {
    return Promise.resolve();
  }
}
