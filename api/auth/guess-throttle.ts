import { setTimeout as sleep } from 'node:timers/promises';
import { HttpStatus } from '@nestjs/common';
import { Semaphore } from 'async-mutex';
import { ipKeyGenerator } from 'express-rate-limit';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../engine/core/time';
import { Clock } from '../platform/clock';
import { ApiError, WaitError } from '../platform/http/api-error';

const FREE_WRONG_GUESSES = 30;
const PAUSE_SECONDS = 1;
const CHECKS_AT_ONCE = 2;
/** A full queue empties in well under a minute, whether or not it is slowed. */
const MAX_WAITING = { free: 1000, slowed: 60 };
const MAX_ADDRESSES = 10_000;

interface Queue {
  readonly turns: Semaphore;
  waiting: number;
  /** These are the times of the latest wrong guesses. */
  wrongTimes: number[];
}

/**
 * A lab shares one address, and a passphrase or a code names nobody who could be locked. So wrong guesses are
 * slowed instead: after 30 in a minute, an address gets two a second. A right guess always gets in.
 */
export class GuessThrottle {
  private readonly queues = new LRUCache<string, Queue>({
    max: MAX_ADDRESSES,
    memoMethod: (): Queue => ({ turns: new Semaphore(CHECKS_AT_ONCE), waiting: 0, wrongTimes: [] }),
  });

  /** `wrong` is the refusal of a wrong guess. */
  constructor(
    private readonly clock: Clock,
    private readonly wrong: { status: HttpStatus; code: string; message: string },
  ) {}

  /** Runs `find` in its turn, and throws if it finds nothing. */
  async attempt<Found>(address: string, find: () => Promise<Found | null>): Promise<Found> {
    const queue = this.queues.memo(ipKeyGenerator(address));
    if (queue.waiting >= MAX_WAITING[this.isSlowed(queue) ? 'slowed' : 'free']) {
      const message =
        'Many guesses from this address are waiting to be checked. Try again in a moment.';
      throw new WaitError('busy', message, PAUSE_SECONDS, HttpStatus.SERVICE_UNAVAILABLE);
    }
    queue.waiting += 1;
    try {
      return await queue.turns.runExclusive(async () => (await find()) ?? this.refuse(queue));
    } finally {
      queue.waiting -= 1;
    }
  }

  private async refuse(queue: Queue): Promise<never> {
    const isSlowed = this.isSlowed(queue);
    queue.wrongTimes = [...queue.wrongTimes, this.clock.now().getTime()].slice(-FREE_WRONG_GUESSES);
    const { status, code, message } = this.wrong;
    if (!isSlowed) throw new ApiError(status, code, message);
    await sleep(PAUSE_SECONDS * 1000);
    throw new WaitError(
      code,
      `${message} Many wrong ones have come from this address.`,
      PAUSE_SECONDS,
    );
  }

  private isSlowed({ wrongTimes }: Queue): boolean {
    const minuteAgo = this.clock.now().getTime() - MINUTE_MS;
    return wrongTimes.filter((time) => time > minuteAgo).length >= FREE_WRONG_GUESSES;
  }
}
