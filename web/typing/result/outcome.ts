import type { PlayMode, RunResult, Timeline } from '../../../engine/typing';
import type { Level, PlayableWord } from '../../../engine/words/word';
import { fetchRankings, type HandIn, type Ranking } from '../../client/api';
import { handIn } from '../../client/outbox';
import type { Parcel } from '../../client/parcel';
import { Task } from '../../ui/task';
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
export class Outcome {
  readonly board = new Task(() => {
    const { mode } = this.report;
    return fetchRankings(
      mode === 'surge' || mode === 'daily' ? { mode, date: this.ranking?.day } : {},
    );
  });
  /** None for an unranked run, or for a result that an earlier load of the page saw stored. */
  readonly parcel: Parcel | undefined;

  constructor(
    readonly report: Report,
    private readonly storedAs?: Ranking,
  ) {
    const body = storedAs ? undefined : bodyOf(report);
    this.parcel = body && handIn(body);
    if (storedAs || report.stakes.kind === 'race') this.board.run();
    this.parcel?.delivery.subscribe((delivery) => {
      if (delivery.status === 'sending') return;
      // While the score waits, the board is asked for once, and only of a server that answers.
      const isDue =
        delivery.status !== 'waiting' ||
        (this.board.state.peek().status === 'idle' && !delivery.failure.isServerAway);
      if (isDue) this.board.run();
    });
  }

  /** Its row, once the server has stored it. */
  get ranking(): Ranking | undefined {
    const delivery = this.parcel?.delivery.value;
    return delivery?.status === 'stored' ? delivery.ranking : this.storedAs;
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
