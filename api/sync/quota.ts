import { HttpStatus } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MAX_ACCOUNT_MEGABYTES, MEGABYTE } from '../../formats/sync';
import { Account } from '../accounts/account.entity';
import { ApiError } from '../platform/http/api-error';

/** For a row's keys and indexes, so that tiny events are not free. */
const ROW_BYTES = 200;

export function costOf(body: string): number {
  return Buffer.byteLength(body) + ROW_BYTES;
}

/** Inside `AccountsService.change`. Space is given back by a negative number. */
export async function charge(
  manager: EntityManager,
  account: Account,
  bytes: number,
  seconds = 0,
): Promise<void> {
  const storedBytes = account.storedBytes + bytes;
  if (bytes > 0 && storedBytes > MAX_ACCOUNT_MEGABYTES * MEGABYTE) {
    throw accountFull(`${MAX_ACCOUNT_MEGABYTES} MB`);
  }
  const playedSeconds = account.playedSeconds + seconds;
  await manager.update(Account, account.id, { storedBytes, playedSeconds });
}

export function accountFull(limit: string): ApiError {
  const message = `This would take the account past its ${limit}. Delete a word list to make room.`;
  return new ApiError(HttpStatus.PAYLOAD_TOO_LARGE, 'account_full', message);
}
