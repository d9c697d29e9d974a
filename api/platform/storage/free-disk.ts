import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SqliteSettings } from '../settings/settings';

export const MEGABYTE = 1024 * 1024;

/** It is asked at once, since a class that signs in fills the thread pool with password hashing. */
export function freeDiskBytes({ file }: SqliteSettings): number {
  const { bavail, bsize } = statfsSync(dirname(file));
  return bavail * bsize;
}
