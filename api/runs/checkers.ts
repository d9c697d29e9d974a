import { type Mode, type Setup, type Verdict, verifyRun } from '../../engine/typing';

// The file that the verifier's threads load. It imports the engine and nothing else.

export interface Job {
  readonly mode: Mode;
  readonly setup: Setup;
  readonly log: string;
  readonly allowedSeconds: number;
}

/** Every mode that has a board is listed here. */
const CHECKERS: Record<Mode, typeof verifyRun> = {
  classic: verifyRun,
  surge: verifyRun,
  daily: verifyRun,
};

export function check({ mode, setup, log, allowedSeconds }: Job): Verdict {
  return CHECKERS[mode](setup, log, allowedSeconds);
}
