import { type RunResult, type Timeline, traceRun } from '../../../engine/typing';
import type { Level } from '../../../engine/words/word';
import { fetchTopRankings, postRanking, type Ranking, type Word } from '../../client/api';
import { Failure } from '../../client/failure';
import { Task } from '../../ui/task';
import type { Run } from '../play/run';

/** All that Result shows of a run. Plain data, since it is stored in the browser's history. */
export interface Report {
  readonly id: number;
  readonly playerName: string;
  readonly level: Level;
  readonly result: RunResult;
  /** As the run ended. */
  readonly combo: number;
  readonly hp: number;
  readonly timeline: Timeline;
  /** Each once, in the order in which they first landed. */
  readonly missedWords: readonly Word[];
}

export function reportOf(run: Run, playerName: string): Report {
  const { level, deck, seed } = run.setup;
  const result = run.result();
  const { combo, hp } = run.snapshot();
  const missedWords = [...new Set(result.missedWords)].flatMap((text) =>
    deck.filter(({ word }) => word === text),
  );
  const timeline = traceRun(run.setup, run.log());
  return { id: seed, playerName, level, result, combo, hp, timeline, missedWords };
}

/** A finished run on its way to the board. */
export class Outcome {
  readonly board = new Task(fetchTopRankings);
  readonly save = new Task(() => this.post());

  private constructor(readonly report: Report) {}

  static send(report: Report): Outcome {
    const outcome = new Outcome(report);
    outcome.save.run();
    return outcome;
  }

  /** From an earlier load of the page. It is not sent again unasked: it may have arrived. */
  static restore(report: Report, ranking: Ranking | undefined): Outcome {
    const outcome = new Outcome(report);
    outcome.save.state.value = ranking
      ? { status: 'done', value: ranking }
      : { status: 'failed', failure: new Failure('unconfirmed') };
    outcome.board.run();
    return outcome;
  }

  /** Its row, once the server has stored it. */
  get ranking(): Ranking | undefined {
    const save = this.save.state.value;
    return save.status === 'done' ? save.value : undefined;
  }

  private async post(): Promise<Ranking> {
    const { playerName, level, result } = this.report;
    const { score, maxCombo, wpm } = result;
    const ranking = await postRanking({ playerName, score, maxCombo, level, wpm });
    this.board.run();
    return ranking;
  }
}
