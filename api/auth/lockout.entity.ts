import { Column, Entity, PrimaryColumn } from 'typeorm';
import { MAX_ADDRESS_CHARACTERS } from '../platform/http/visitor';

/** The recent wrong tries at one login from one address, or from one known browser. */
@Entity('lockout')
export class Lockout {
  /** Its SHA-256: people type passwords into the wrong box. */
  @PrimaryColumn('varchar', { length: 64 })
  login!: string;

  /** For a known browser, this is the start of its digest. */
  @PrimaryColumn('varchar', { length: MAX_ADDRESS_CHARACTERS })
  address!: string;

  /** In milliseconds since 1970, with spaces between. */
  @Column('varchar', { length: 100 })
  tries!: string;

  @Column('datetime', { name: 'tried_at', precision: 3 })
  triedAt!: Date;
}
