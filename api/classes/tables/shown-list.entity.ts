import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { SharedWordList } from '../../class-lists/shared-word-list.entity';
import { SchoolClass } from './school-class.entity';

/** A row shows a teacher's list to one class. */
@Entity('shown_list')
@Index('shown_list_list', ['listId'])
export class ShownList {
  @PrimaryColumn('integer', { name: 'class_id' })
  @ForeignKey(() => SchoolClass, { name: 'shown_list_of_class', onDelete: 'CASCADE' })
  classId!: number;

  @PrimaryColumn('integer', { name: 'list_id' })
  @ForeignKey(() => SharedWordList, { name: 'shown_list_of_list', onDelete: 'CASCADE' })
  listId!: number;
}
