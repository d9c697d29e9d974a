import * as crush from '../../engine/crush';
import * as typing from '../../engine/typing';
import { openDictionary } from '../crush/dictionaries';
import type { RankedMode } from './modes';

// The file that the verifier's threads load. It imports no part of Nest.

export type TypingSetup = typing.Setup & { readonly mode: typing.Mode };
export type CrushSetup = crush.Setup & { readonly mode: typeof crush.DAILY_MODE };

export interface Job<Setup = TypingSetup | CrushSetup> {
  readonly setup: Setup;
  readonly log: string;
  readonly allowedSeconds: number;
}

/** What a board needs of a run. */
export interface Result extends Pick<typing.RunResult, 'score' | 'maxCombo' | 'missedWords'> {
  readonly wpm: number | null;
}

export type Verdict =
  | { readonly possible: true; readonly result: Result }
  | { readonly possible: false; readonly cause: string; readonly early?: boolean };

const CHECKERS: Record<RankedMode, (job: Job<never>) => Verdict> = {
  classic: checkTyping,
  surge: checkTyping,
  daily: checkTyping,
  'crush-daily': checkCrush,
};

export function check(job: Job): Verdict {
  return CHECKERS[job.setup.mode](job as Job<never>);
}

function checkTyping({ setup, log, allowedSeconds }: Job<TypingSetup>): Verdict {
  return typing.verifyRun(setup, log, allowedSeconds);
}

function checkCrush({ setup, log }: Job<CrushSetup>): Verdict {
  const verdict = crush.verifyDaily(openDictionary(setup.dictionary), setup, log);
  if (!verdict.possible) return verdict;
  return { possible: true, result: { ...verdict.result, wpm: null, missedWords: [] } };
}
