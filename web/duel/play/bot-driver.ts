import { Random } from '../../../engine/core/random';
import { type Move, think, viewOf } from '../../../engine/duel';
import type { DuelController } from './controller';

/** Of a frame's 16 ms. */
const THINK_MS = 3;
/** Between a bot's moves, so that they can be followed. */
const REST_MS = 420;

/** Has the bots think, a slice in each frame, and play their moves one by one. */
export class BotDriver {
  private thought?: Generator<void, readonly Move[]>;
  private plan: Move[] = [];
  private restedMs = 0;

  constructor(private readonly controller: DuelController) {}

  /** It thinks while the last move is still being shown, and waits with the next until that is over. */
  frame(elapsedMs: number, mayMove: boolean): void {
    const { controller } = this;
    const { duel, log } = controller.match.peek();
    const pilot = controller.pilotOf(duel.turn);
    if (pilot === 'human' || controller.outcome.peek()) return;
    if (this.plan.length === 0) {
      const random = (): Random => new Random(controller.saved.setup.seed + log.length);
      this.ponder((this.thought ??= think(pilot, viewOf(duel, duel.turn), random())));
    }
    this.restedMs = mayMove ? this.restedMs + elapsedMs : 0;
    if (this.restedMs < REST_MS || this.plan.length === 0) return;
    this.restedMs = 0;
    controller.move(this.plan.shift()!);
  }

  private ponder(thought: Generator<void, readonly Move[]>): void {
    for (const until = performance.now() + THINK_MS; performance.now() < until;) {
      const { done, value } = thought.next();
      if (!done) continue;
      [this.plan, this.thought] = [[...value], undefined];
      return;
    }
  }
}
