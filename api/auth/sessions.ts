import { createHmac, randomBytes } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, LessThan, MoreThan, Not, Repository } from 'typeorm';
import { Chores, deleteGently } from '../platform/chores';
import { Clock, fromNow } from '../platform/clock';
import { ApiError } from '../platform/http/api-error';
import { Session } from './session.entity';

/**
 * Who is signed in. A token is good only in the `realm` that it was issued in, so a player's is
 * never the admin's.
 */
@Injectable()
export class Sessions {
  constructor(
    @InjectRepository(Session) private readonly sessions: Repository<Session>,
    private readonly clock: Clock,
    chores: Chores,
  ) {
    chores.add('Purging ended sessions', () =>
      deleteGently(sessions, { expiresAt: LessThan(clock.now()) }),
    );
  }

  /** Gives the token. */
  async open(manager: EntityManager, realm: string, holder: string, ms: number): Promise<string> {
    const token = randomBytes(32).toString('base64url');
    const expiresAt = fromNow(this.clock, ms);
    await manager.insert(Session, { digest: digestOf(realm, token), holder, expiresAt });
    return token;
  }

  async find(realm: string, token: string | undefined): Promise<Session | null> {
    if (!token) return null;
    const expiresAt = MoreThan(this.clock.now());
    return this.sessions.findOneBy({ digest: digestOf(realm, token), expiresAt });
  }

  /** Says whether there was one. */
  async close(realm: string, token: string | undefined): Promise<boolean> {
    return !!token && (await this.sessions.delete(digestOf(realm, token))).affected === 1;
  }

  async closeAll(manager: EntityManager, holder: string, except?: Session): Promise<void> {
    await manager.delete(Session, { holder, ...(except && { digest: Not(except.digest) }) });
  }
}

export function signedOut(): ApiError {
  const message = 'Sign in first: there is no session, or it has ended.';
  return new ApiError(HttpStatus.UNAUTHORIZED, 'signed_out', message);
}

function digestOf(realm: string, token: string): string {
  return createHmac('sha256', token).update(realm).digest('hex');
}
