import { Entity, PrimaryColumn } from 'typeorm';

/** A shipped course that has been put in once, so that it stays edited, or deleted. */
@Entity('course_seed')
export class CourseSeed {
  @PrimaryColumn('varchar', { length: 32 })
  id!: string;
}
