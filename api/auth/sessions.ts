import { HttpStatus, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, type EntityManager, LessThan, MoreThan, Not, Repository } from 'typeorm';
import { MAX_ABSENCE_MS } from '../../engine/player/session';
import { CleanupService, deleteInBatches } from '../platform/cleanup.service';
import { Clock, fromNow } from '../platform/clock';
import { ApiError } from '../platform/http/api-error';
import { Session } from './session.entity';
import { digestOf, newToken } from './tokens';
import { writeBestEffort } from './write-best-effort';

/**
 * A session's `idleAt` moves forward in steps of at least this, so that few requests need a write.
 */
const IDLE_STEP_MS = 30_000;

export interface OpenedSession {
  readonly token: string;
  readonly expiresAt: Date;
}

/**
 * Stores who is signed in. A token is valid only in the `realm` that it was issued in, so a
 * player's token never works as the admin's.
 */
@Injectable()
export class Sessions {
  constructor(
    @InjectRepository(Session) private readonly sessions: Repository<Session>,
    private readonly clock: Clock,
    cleanup: CleanupService,
  ) {
    cleanup.add('Purging ended sessions', () =>
      deleteInBatches(sessions, { expiresAt: LessThan(clock.now()) }),
    );
  }

  /**
   * Opens a session that lasts `ms`. If it is not remembered, it also ends when it is no longer
   * used.
   */
  async open(
    manager: EntityManager,
    realm: string,
    holder: string,
    ms: number,
    remember: boolean,
  ): Promise<OpenedSession> {
    const token = newToken();
    const expiresAt = fromNow(this.clock, ms);
    await manager.insert(Session, {
      digest: digestOf(realm, token),
      holder,
      expiresAt,
      idleAt: remember ? null : fromNow(this.clock, MAX_ABSENCE_MS),
      resumeKey: remember ? null : newToken(),
    });
    return { token, expiresAt };
  }

  async find(realm: string, token: string | undefined): Promise<Session | null> {
    if (!token) return null;
    const now = this.clock.now();
    const digest = digestOf(realm, token);
    const session = await this.sessions.findOneBy({ digest, expiresAt: MoreThan(now) });
    return session && isIdle(session, now) ? null : session;
  }

  /** Gives those of the digests whose sessions have not ended. */
  async filterOpen(manager: EntityManager, digests: readonly string[]): Promise<string[]> {
    const now = this.clock.now();
    const sessions = await manager.findBy(Session, {
      digest: In(digests),
      expiresAt: MoreThan(now),
    });
    return sessions.filter((session) => !isIdle(session, now)).map(({ digest }) => digest);
  }

  /** Call this when a request uses a session. One that is not remembered ends unless it is used. */
  async keepAlive(session: Session): Promise<void> {
    // A request that was delayed after it found the session must not reopen it.
    if (isIdle(session, this.clock.now())) return;
    const idleAt = fromNow(this.clock, MAX_ABSENCE_MS);
    if (session.idleAt && Math.abs(idleAt.getTime() - session.idleAt.getTime()) >= IDLE_STEP_MS) {
      await writeBestEffort(this.sessions.update(session.digest, { idleAt }));
    }
  }

  /** Reopens a session that became idle because its page was offline or asleep. */
  async resume(realm: string, token: string | undefined, resumeKey: string): Promise<void> {
    if (!token) return;
    const idleAt = fromNow(this.clock, MAX_ABSENCE_MS);
    await this.sessions.update({ digest: digestOf(realm, token), resumeKey }, { idleAt });
  }

  /** Ends a session, and says whether it existed. */
  async close(realm: string, token: string | undefined): Promise<boolean> {
    return !!token && (await this.sessions.delete(digestOf(realm, token))).affected === 1;
  }

  async closeAll(manager: EntityManager, holder: string, except?: Session): Promise<void> {
    await manager.delete(Session, { holder, ...(except && { digest: Not(except.digest) }) });
  }

  async closeAllOf(manager: EntityManager, holders: readonly string[]): Promise<void> {
    await manager.delete(Session, { holder: In(holders) });
  }
}

function isIdle({ idleAt }: Session, now: Date): boolean {
  return idleAt !== null && idleAt <= now;
}

export function signedOut(): ApiError {
  const message = 'Sign in first: there is no session, or it has ended.';
  return new ApiError(HttpStatus.UNAUTHORIZED, 'signed_out', message);
}
