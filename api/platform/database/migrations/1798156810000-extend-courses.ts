import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addColumn, nullableText } from './alterations';
import { isMysql } from './columns';

export class ExtendCourses1798156810000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const longText = isMysql(runner)
      ? 'longtext CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NULL'
      : 'text';
    await addColumn(runner, 'course', 'identity', nullableText(runner, 36));
    await addColumn(runner, 'course', 'tickets', longText);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE course DROP COLUMN tickets');
    await runner.query('ALTER TABLE course DROP COLUMN identity');
  }
}
