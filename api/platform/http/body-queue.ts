import { Mutex, Semaphore } from 'async-mutex';
import type { Request } from 'express';
import { expectedBytesOf, SMALL_BODY_BYTES } from './body';

const MAX_HELD_BYTES = 48 * 1024 * 1024;

/**
 * Bounds the memory that one route's large bodies take together. A body that must wait is not read,
 * so it stays with its sender.
 */
export class BodyQueue {
  private readonly room: Semaphore;
  /** Bodies for one account take turns, so that one slow sender cannot fill the room. */
  private readonly turns = new Map<string, Mutex>();

  constructor(private readonly maxBodyBytes: number) {
    this.room = new Semaphore(unitsOf(Math.max(MAX_HELD_BYTES, maxBodyBytes)));
  }

  async inTurn<T>(request: Request, handle: () => Promise<T>): Promise<T> {
    const bytes = expectedBytesOf(request, this.maxBodyBytes);
    if (bytes <= SMALL_BODY_BYTES) return handle();
    const handleWithRoom = (): Promise<T> => this.room.runExclusive(handle, unitsOf(bytes));
    const { accountId } = request.params;
    if (typeof accountId !== 'string') return handleWithRoom();

    const turn = this.turns.get(accountId) ?? new Mutex();
    this.turns.set(accountId, turn);
    try {
      return await turn.runExclusive(handleWithRoom);
    } finally {
      if (!turn.isLocked()) this.turns.delete(accountId);
    }
  }
}

/** The room is not counted in bytes, because a semaphore loops over its whole value at each release. */
function unitsOf(bytes: number): number {
  return Math.ceil(bytes / SMALL_BODY_BYTES);
}
