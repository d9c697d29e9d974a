import { type Mode, type Setup, type Verdict, verifyRun } from '../../engine/typing';

// The file that the verifier's threads load. It imports the engine and nothing else.

export interface Job {
  readonly setup: Setup & { readonly mode: Mode };
  readonly log: string;
  readonly allowedSeconds: number;
}

/** Every mode that has a board is listed here. */
const CHECKERS: Record<Mode, typeof verifyRun> = {
  classic: verifyRun,
  surge: verifyRun,
  daily: verifyRun,
};

export function check({ setup, log, allowedSeconds }: Job): Verdict {
  return CHECKERS[setup.mode](setup, log, allowedSeconds);
}
