import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

export const MAX_NAME_CHARACTERS = 150;

@Entity('picture')
@Index('picture_name', ['course', 'name'])
@Index('picture_digest', ['digest'])
export class Picture {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('varchar', { length: 32 })
  course!: string;

  /** The `pictureKey` of its file's name. */
  @Column('varchar', { length: MAX_NAME_CHARACTERS })
  name!: string;

  /** The SHA-256 of its bytes, by which it is served. */
  @Column('varchar', { length: 64 })
  digest!: string;

  @Column('varchar', { length: 16 })
  type!: string;

  @Column('integer')
  bytes!: number;

  /** When it was replaced or deleted. It is served a while longer, for exams that are under way. */
  @Column('datetime', { name: 'retired_at', precision: 3, nullable: true })
  retiredAt!: Date | null;

  /** Base64, which a backup carries as it is. */
  @Column('text', { select: false })
  data!: string;
}
