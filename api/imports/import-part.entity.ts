import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { ImportRecord } from './import-record.entity';

/** Some of an import's changes. A record is stored in parts, so that no statement is large. */
@Entity('import_part')
@Index('import_part_record', ['recordId'])
export class ImportPart {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('integer', { name: 'record_id' })
  @ForeignKey(() => ImportRecord, { name: 'import_part_of_record', onDelete: 'CASCADE' })
  recordId!: number;

  /** JSON, as packed-changes.ts describes. It is `longtext` on MySQL. */
  @Column('text')
  body!: string;
}
