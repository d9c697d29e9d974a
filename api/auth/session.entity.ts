import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('session')
@Index('session_holder', ['holder'])
@Index('session_expiry', ['expiresAt'])
export class Session {
  /** Made from the cookie's token, which is stored nowhere: a backup signs nobody in. */
  @PrimaryColumn('varchar', { length: 64 })
  digest!: string;

  /** An account's id, or `admin`. */
  @Column('varchar', { length: 24 })
  holder!: string;

  @Column('datetime', { name: 'expires_at', precision: 3 })
  expiresAt!: Date;

  /** It is refused from this time on, and each request puts that off. A remembered one has none. */
  @Column('datetime', { name: 'idle_at', precision: 3, nullable: true })
  idleAt!: Date | null;

  /** An open page holds this in memory, and shows with it that it was open before `idleAt`. */
  @Column('varchar', { name: 'resume_key', length: 43, nullable: true })
  resumeKey!: string | null;
}
