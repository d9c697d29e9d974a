import {
  CLOAK,
  type Director,
  DRONE,
  hasRoom,
  type Order,
  Pace,
  SHIELD,
  type Ship,
  type Stage,
  tryToLaunch,
} from '../campaign';
import { Random } from '../core/random';
import type { RoundSetup } from './rules';
import { type Hit, ScoreKeeper } from './score';

const EVEN_WPM = 25;
/** Ships come no faster than a typist of 150 WPM could answer them, so instant input gains no more. */
const MIN_TICKS_PER_LETTER = 5;
const MIXED_SHIPS = [CLOAK, SHIELD, CLOAK, DRONE];

class EvenPace extends Pace {
  override noteCopied = ignore;
  override noteReading = ignore;
  override slowDown = ignore;
}

function ignore(): void {
  // An Even pace follows nobody.
}

/** Sends a seat the round's words, in the same order as every other seat, and scores its answers. */
export class SeatDirector implements Director {
  readonly pace: Pace;
  readonly keeper: ScoreKeeper;
  /** This generator decides only the order, so nothing that a player does can change that. */
  private readonly random: Random;
  private queue: Order[] = [];
  private launches = 0;
  private earliestTick = 0;
  private readonly unfinished = new Set<Ship>();
  private readonly missed = new WeakSet<Ship>();
  private judgedOutcomes = 0;
  private hasSlipped = false;

  constructor(private readonly setup: RoundSetup) {
    this.pace = setup.scoring === 'even' ? new EvenPace(EVEN_WPM) : new Pace(undefined);
    this.keeper = new ScoreKeeper(setup.scoring);
    this.random = new Random(setup.seed + 1);
  }

  direct(stage: Stage): void {
    const { world } = stage;
    if (world.tick === 0) Object.assign(stage, { phase: 'wave', wave: 1 });
    // Between inputs, a ship changes its state only by landing or by being destroyed.
    const outcomes = world.missedWords.length + world.tally.wordsDestroyed;
    if (outcomes !== this.judgedOutcomes) this.judge(stage);
    this.judgedOutcomes = outcomes;
    if (world.tick < this.earliestTick || !hasRoom(stage)) return;
    if (this.queue.length === 0) this.queue = this.shuffle(stage);
    const order = this.queue.at(-1)!;
    if (!tryToLaunch(stage, order)) return;
    this.queue.pop();
    this.unfinished.add(stage.ships.at(-1)!);
    this.earliestTick = world.tick + MIN_TICKS_PER_LETTER * (order.word.text.length + 1);
    // Campaign plans a missed word's return here. In Live it comes again only in its turn.
    stage.orders = [[], []];
  }

  /** Scores the ships that have been answered or missed since the last call. Says whether one was answered. */
  judge(stage: Stage): boolean {
    let isAnswered = false;
    for (const ship of this.unfinished) {
      const { state, ending, word } = ship;
      if (state === 'open' && stage.ships.includes(ship)) continue;
      if (state === 'exposed' && this.missed.has(ship)) continue;
      const asked = {
        word: stage.setup.words.indexOf(word),
        letters: word.text.length,
        tick: stage.world.tick,
      };
      const isRight = state === 'answered' && ending !== 'corrected';
      if (isRight) this.keeper.hit(asked, this.kindOfHit(ship));
      else if (!this.missed.has(ship)) this.keeper.miss(asked);
      if (ending === 'corrected') this.keeper.type(asked);
      // Campaign measures only copied words, of which a round may have none.
      if (state === 'answered' && ending !== 'copied') this.pace.noteCopied(word.text);
      if (state === 'exposed') this.missed.add(ship);
      else this.unfinished.delete(ship);
      this.hasSlipped = false;
      isAnswered ||= state === 'answered';
    }
    // Fever follows the field's own combo, which would also count a copied correction.
    if (stage.ships.every(({ state }) => state !== 'answered'))
      stage.world.tally.combo = this.keeper.combo;
    return isAnswered;
  }

  /** Counts letters that were erased, or that were entered and answered nothing. */
  waste(letters: number): void {
    this.keeper.waste(letters);
    this.hasSlipped ||= letters > 0;
  }

  private kindOfHit({ hints }: Ship): Hit {
    return hints > 0 ? 'helped' : this.hasSlipped ? 'slip' : 'clean';
  }

  private shuffle({ setup: { words } }: Stage): Order[] {
    const { clue } = this.setup;
    return this.random
      .shuffle(words)
      .map((word): Order => {
        const hidden =
          clue === 'mixed' ? MIXED_SHIPS[this.launches++ % MIXED_SHIPS.length]! : CLOAK;
        return { word, type: clue === 'copy' || !word.clue ? DRONE : hidden };
      })
      .reverse();
  }
}
