import type { PlayMode, RunResult, Timeline } from '../../../engine/typing';
import type { Level, PlayableWord } from '../../../engine/words/word';
import type { HandIn, Ranking } from '../../client/api';
import { Placing } from '../../leaderboard/placing';
import type { Stakes } from '../play/run-setup';

/** All that Result shows of a run. Plain data, since it is stored in the browser's history. */
export interface Report {
  readonly id: string;
  readonly stakes: Stakes;
  readonly mode: PlayMode;
  readonly level: Level;
  readonly log: string;
  readonly result: RunResult;
  /** As the run ended. */
  readonly combo: number;
  readonly hp: number;
  readonly timeline: Timeline;
  /** Each once, in the order in which they first landed. */
  readonly missedWords: readonly PlayableWord[];
  readonly slowWords: readonly PlayableWord[];
  readonly rightCount: number;
}

/** A finished run, and its way to the board. */
export class Outcome extends Placing {
  constructor(
    readonly report: Report,
    storedAs?: Ranking,
  ) {
    const { mode, stakes } = report;
    super(mode === 'surge' || mode === 'daily' ? { mode } : {}, bodyOf(report), storedAs);
    if (storedAs || stakes.kind === 'race') this.board.run();
  }
}

function bodyOf({ stakes, level, log, result }: Report): HandIn | undefined {
  if (stakes.kind !== 'ranked') return undefined;
  const { score, maxCombo, wpm } = result;
  return {
    playerName: stakes.playerName,
    score,
    maxCombo,
    level,
    wpm,
    run: { id: stakes.runId, log },
  };
}
