import type { MigrationInterface } from 'typeorm';

export class ExtendCourses1798156810000 implements MigrationInterface {
  up(): Promise<void> {
    return Promise.resolve();
  }

  down(): Promise<void> {
    return Promise.resolve();
  }
}
