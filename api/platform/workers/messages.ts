import type { DatabaseSettings } from '../settings/settings';
import type { CarriedError } from './carried-error';
import type { JobProgress } from './job';

// These are the messages between the server and a worker.

export interface JobRequest {
  /** The built file that exports the job. */
  readonly file: string;
  readonly name: string;
  readonly input: unknown;
  readonly database: DatabaseSettings;
}

export interface JobOutcome {
  readonly output?: unknown;
  readonly error?: CarriedError;
  /** The job has written to these, so the server's caches of them are stale. */
  readonly changedTables: readonly string[];
}

/** The parts of an input's large fields of bytes go ahead of its request. */
export interface InputPart {
  readonly field: string;
  readonly bytes: Uint8Array;
}

export type ServerMessage = InputPart | JobRequest;

export type WorkerMessage = { readonly progress: JobProgress } | { readonly outcome: JobOutcome };

export const LOW_PRIORITY_FLAG = '--low-priority';
