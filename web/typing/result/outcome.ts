import type { RunResult } from '../../../engine/typing';
import type { Level } from '../../../engine/words/word';
import { fetchTopRankings, postRanking, type Ranking, type Word } from '../../client/api';
import { Task } from '../../ui/task';

/** A finished run on its way to the board. Making one sends the score. */
export class Outcome {
  readonly board = new Task(fetchTopRankings);
  readonly save = new Task(() => this.post());
  /** Each once, in the order in which they first landed. */
  readonly missedWords: readonly Word[];

  constructor(
    readonly playerName: string,
    readonly level: Level,
    deck: readonly Word[],
    readonly result: RunResult,
  ) {
    this.missedWords = [...new Set(result.missedWords)].flatMap((text) =>
      deck.filter(({ word }) => word === text),
    );
    this.save.run();
  }

  private async post(): Promise<Ranking> {
    const { score, maxCombo, wpm } = this.result;
    const { playerName, level } = this;
    const ranking = await postRanking({ playerName, score, maxCombo, level, wpm });
    this.board.run();
    return ranking;
  }
}
