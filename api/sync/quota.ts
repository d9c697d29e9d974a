import { HttpStatus } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MAX_ACCOUNT_MEGABYTES, MEGABYTE } from '../../formats/sync';
import { Account } from '../accounts/account.entity';
import { ApiError } from '../platform/http/api-error';
import { invalidBody } from '../platform/http/body';

/** For a row's keys and indexes, so that tiny events are not free. */
const ROW_BYTES = 200;

/** Written out, `1e20` takes five times the room that it took in the request. */
export function toStoredText(value: object, maxMegabytes: number): string {
  const text = JSON.stringify(value);
  if (Buffer.byteLength(text) <= maxMegabytes * MEGABYTE) return text;
  throw invalidBody(`would take more than ${maxMegabytes} MB when stored`);
}

export function costOf(body: string): number {
  return Buffer.byteLength(body) + ROW_BYTES;
}

/** Inside `changeAccount`. Space is given back by a negative number. */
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
