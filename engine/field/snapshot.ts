import { characters } from '../core/text';
import { UNITS_PER_PX } from './constants';
import { perMinute } from './result';
import { type FieldWorld, positionPx, wordsOnField } from './world';

/**
 * A position is in field pixels. The velocity, in pixels a tick, lets a view draw between ticks.
 */
interface Body {
  /** An id is never used again within a run. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

export interface WordSnapshot extends Body {
  readonly text: string;
  readonly points: number;
  readonly targeted: boolean;
  /** The text box holds this many of the word's first characters, or 0 if its text differs. */
  readonly matched: number;
  /** If a ruleset hides the word, a view may show only this many of its first characters. */
  readonly revealed?: number;
  /** A ruleset that has several kinds of word names this one's. */
  readonly kind?: string;
}

export interface BoltSnapshot extends Body {
  /** The bolt flies towards the word with this id. */
  readonly targetId: number;
}

/** A snapshot is a copy of the field's state, for a view or a bot. */
export interface Snapshot {
  readonly tick: number;
  /** The lowest word comes first. */
  readonly words: readonly WordSnapshot[];
  readonly shots: readonly BoltSnapshot[];
  readonly text: string;
  /** The text begins no word that can be shot. */
  readonly mistyped: boolean;
  /** The text is mistyped, in an alphabet that none of the run's words uses. */
  readonly wrongLayout: boolean;
  readonly score: number;
  readonly combo: number;
  readonly maxCombo: number;
  readonly hp: number;
  readonly wpm: number;
  readonly feverTicksLeft: number;
  /** A ruleset that has waves numbers them from 1. */
  readonly wave?: number;
}

export function createSnapshot(world: FieldWorld): Snapshot {
  const { tally, components, ruleset } = world;
  const { Word, Projectile } = components;
  const typed = ruleset.fold(world.text);

  const words = wordsOnField(world).map((word): WordSnapshot => {
    const queued = Word.queued[word]!;
    const targeted = Word.targeted[word]!;
    const matched = !targeted && queued.key.startsWith(typed) ? characters(typed).length : 0;
    const body = readBody(world, word, Word.serial[word]!);
    return { ...body, text: queued.word, points: queued.points, targeted, matched };
  });

  const shots = world.bolts.map((bolt): BoltSnapshot => ({
    ...readBody(world, bolt, Projectile.serial[bolt]!),
    targetId: Word.serial[Projectile.target[bolt]!]!,
  }));
  const mistyped = typed !== '' && words.every((word) => word.matched === 0);

  return {
    tick: world.tick,
    words,
    shots,
    text: world.text,
    mistyped,
    wrongLayout: mistyped && ruleset.queue.isWrongLayout(world.text),
    score: tally.scoreHalves / 2,
    combo: tally.combo,
    maxCombo: tally.maxCombo,
    hp: tally.hpHundredths / 100,
    wpm: perMinute(tally.wordsDestroyed, world.tick),
    feverTicksLeft: Math.max(0, world.feverEndTick - world.tick),
  };
}

function readBody(world: FieldWorld, entity: number, id: number): Body {
  const { Velocity } = world.components;
  return {
    id,
    ...positionPx(world, entity),
    vx: Velocity.x[entity]! / UNITS_PER_PX,
    vy: Velocity.y[entity]! / UNITS_PER_PX,
  };
}
