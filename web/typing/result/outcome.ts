import { encodeLog, type RunResult, type Timeline, traceRun } from '../../../engine/typing';
import type { Level } from '../../../engine/words/word';
import type { Replay } from '../../../formats/typing/replay';
import { fetchRankings, type HandIn, type Ranking } from '../../client/api';
import { handIn } from '../../client/outbox';
import type { Parcel } from '../../client/parcel';
import { Task } from '../../ui/task';
import type { Run } from '../play/run';
import type { RunWord } from '../play/run-setup';

const AWAY = ['unreachable', 'database_unavailable'];

/** What a run is played for: a place on the board, or to beat a ghost. */
export type Stakes =
  | { readonly kind: 'ranked'; readonly playerName: string; readonly runId: string }
  | { readonly kind: 'race'; readonly ghost: Replay };

/** All that Result shows of a run. Plain data, since it is stored in the browser's history. */
export interface Report {
  readonly id: string;
  readonly stakes: Stakes;
  readonly level: Level;
  readonly log: string;
  readonly result: RunResult;
  /** As the run ended. */
  readonly combo: number;
  readonly hp: number;
  readonly timeline: Timeline;
  /** Each once, in the order in which they first landed. */
  readonly missedWords: readonly RunWord[];
}

export function reportOf(run: Run, stakes: Stakes): Report {
  const { level, deck } = run.setup;
  const [result, log] = [run.result(), run.log()];
  const { combo, hp } = run.snapshot();
  const missedWords = [...new Set(result.missedWords)].flatMap((text) =>
    deck.filter(({ word }) => word === text),
  );
  const id = stakes.kind === 'ranked' ? stakes.runId : `race ${Date.now()}`;
  const timeline = traceRun(run.setup, log);
  return { id, stakes, level, log: encodeLog(log), result, combo, hp, timeline, missedWords };
}

/** A finished run, and its way to the board. */
export class Outcome {
  readonly board = new Task(fetchRankings);
  /** None for a race, or for a result that an earlier load of the page saw stored. */
  readonly parcel: Parcel | undefined;

  constructor(
    readonly report: Report,
    private readonly storedAs?: Ranking,
  ) {
    const body = storedAs ? undefined : bodyOf(report);
    this.parcel = body && handIn(body);
    if (!this.parcel) this.board.run();
    this.parcel?.delivery.subscribe((delivery) => {
      if (delivery.status === 'sending') return;
      // While the score waits, the board is asked for once, and only of a server that answers.
      const isDue =
        delivery.status !== 'waiting' ||
        (this.board.state.peek().status === 'idle' && !AWAY.includes(delivery.failure.code));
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
  if (stakes.kind === 'race') return undefined;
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
