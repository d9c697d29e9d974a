import { deserialize, serialize } from 'node:v8';
import { deflateSync, inflateSync } from 'node:zlib';
import * as v from 'valibot';
import type { WorkLog } from '../../../engine/classes/standing';
import { countLearnt, statusOf } from '../../../engine/memory/remembered-word';
import { reviewIn, verdictOf } from '../../../engine/memory/review';
import { WORD_MEMORY, type WordMemory } from '../../../engine/memory/word-memory';
import { dayOf, SECONDS } from '../../../engine/progress/activity';
import { compareEvents, type ProgressEvent, type Projection } from '../../../engine/progress/event';
import { type Counted, countIfNew, nothingCounted } from '../../../engine/progress/repeats';
import { SUBJECTS, type Work } from '../../../engine/progress/work';
import { wordKey } from '../../../engine/words/normalise';
import { GAMES } from '../../game-list';
import type { StateOf } from '../../games/game-manifest';
import { SUMMARY_VERSION } from '../../sync/progress-summary';
import type { WordMark } from '../tables/assignment-result.entity';
import type { PupilFigures } from '../tables/pupil-summary.entity';

const DAYS_KEPT = 60;
const SPEEDS_USED = 5;
const GAME_PROJECTIONS = GAMES.flatMap(({ progress }) => progress.projections);

/** Raise the first number with any change to the record, so that stored records are made again. */
export const RECORD_VERSION = `1.${SUMMARY_VERSION}`;

interface State {
  readonly counted: Counted;
  readonly memory: WordMemory;
  /** The keys are the projections' names. */
  readonly games: Map<string, unknown>;
  readonly work: WorkLog;
  readonly secondsByDay: Map<number, number>;
  last?: ProgressEvent;
}

/** Sums up a pupil's events. It can be stored, and can go on with later events. */
export class PupilRecord {
  constructor(
    private readonly state: State = {
      counted: nothingCounted(),
      memory: WORD_MEMORY.empty(),
      games: new Map(GAME_PROJECTIONS.map((projection) => [projection.name, projection.empty()])),
      work: new Map(),
      secondsByDay: new Map(),
    },
  ) {}

  /** Gives undefined if this version of Node cannot read it. The record is then made again. */
  static unpack(text: string): PupilRecord | undefined {
    try {
      return new PupilRecord(deserialize(inflateSync(Buffer.from(text, 'base64'))) as State);
    } catch {
      return undefined;
    }
  }

  pack(): string {
    return deflateSync(serialize(this.state), { level: 1 }).toString('base64');
  }

  get work(): WorkLog {
    return this.state.work;
  }

  /** Events must be added in order, so one that sorts before an added one needs a new record. */
  canAdd(event: ProgressEvent): boolean {
    return !this.state.last || compareEvents(this.state.last, event) < 0;
  }

  add(event: ProgressEvent, doneAt: number, arrivedAt: number): void {
    const { counted, memory, games, work, secondsByDay } = this.state;
    this.state.last = orderOf(event);
    if (!countIfNew(counted, event)) return;
    const bare = { ...event, entry: undefined, words: undefined };
    WORD_MEMORY.apply(memory, bare);
    const stateOf: StateOf = <Game>({ name }: Projection<Game>) => games.get(name) as Game;
    for (const projection of GAME_PROJECTIONS) projection.apply(stateOf(projection), bare);
    const proved = [
      ...this.recallsIn(bare),
      ...GAMES.flatMap(({ progress }) => progress.workIn?.(bare, stateOf) ?? []),
    ];
    for (const { subject, amount = 1 } of proved) {
      if (!work.has(subject)) work.set(subject, []);
      work.get(subject)!.push([doneAt, arrivedAt, amount]);
    }
    const day = dayOf({ at: doneAt, zone: event.zone });
    if (v.is(SECONDS, event.seconds))
      secondsByDay.set(day, (secondsByDay.get(day) ?? 0) + event.seconds);
  }

  markOf(key: string): WordMark {
    const word = this.state.memory.words.get(key);
    // Choosing among options can at best be Hard, so only a wrong answer is a miss.
    return [
      statusOf(word),
      word?.history.filter(([, , verdict]) => verdict === 'again').length ?? 0,
    ];
  }

  figures(): PupilFigures {
    const { memory, work, secondsByDay } = this.state;
    const speeds = (work.get(SUBJECTS.speed) ?? [])
      .slice(-SPEEDS_USED)
      .map(([, , wpm]) => wpm)
      .sort((a, b) => a - b);
    return {
      learnt: countLearnt(memory.words.values()),
      speed: speeds.length > 0 ? Math.round(speeds[speeds.length >> 1]!) : null,
      days: [...secondsByDay].sort(([a], [b]) => a - b).slice(-DAYS_KEPT),
    };
  }

  private recallsIn(event: ProgressEvent): Work[] {
    const review = reviewIn(event);
    if (!review || review.clue === 'word' || verdictOf(review) !== 'good') return [];
    const key = wordKey(review.word);
    // The memory also knows of help that was given before the question was left and opened again.
    return this.state.memory.words.get(key)?.history.at(-1)?.[2] === 'good'
      ? [{ subject: SUBJECTS.recalled(key) }]
      : [];
  }
}

/** Gives only the fields that decide an event's place in the order. */
export function orderOf({ at, device, seq, type, v: version }: ProgressEvent): ProgressEvent {
  return { at, device, seq, type, v: version };
}
