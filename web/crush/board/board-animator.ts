import { batch, computed, signal, type Signal } from '@preact/signals';
import type { CrushEvent, Game, Played } from '../../../engine/crush';
import { startFrameLoop } from '../../stage/frame-loop';
import type { Kit } from '../data/kit';
import { BoardView } from '../view/board-view';
import type { Highlights } from '../view/highlights';
import { ease, soundStage, STAGE_MS } from '../view/stages';

/** A game on the screen. The game moves at once, and the picture follows it stage by stage. */
export class BoardAnimator {
  readonly game: Signal<Game>;
  /** The game that the picture last caught up with. */
  readonly settled: Signal<Game>;
  /** The stages of the last move. */
  readonly lastMove = signal<readonly CrushEvent[]>([]);
  /** What is still to be shown, the current stage first. */
  private readonly stages = signal<readonly CrushEvent[]>([]);
  readonly isBusy = computed(() => this.stages.value.length > 0);
  /** What a stage lights. While none is under way, the player's own highlights show. */
  readonly stageHighlights = computed((): Highlights | undefined => {
    const [stage] = this.stages.value;
    if (stage?.type === 'miss') return { wrong: stage.path };
    return stage?.type === 'path' ? { path: stage.path } : stage && {};
  });
  private view?: BoardView;
  private stageMs = 0;

  constructor(
    readonly kit: Kit,
    game: Game,
  ) {
    this.game = signal(game);
    this.settled = signal(game);
  }

  /** Deals the tiles into `host`. Returns what takes the board off the page again. */
  attach(host: HTMLElement, onFrame: (elapsedMs: number) => void): () => void {
    const { tiles, setup, dictionary } = this.game.peek();
    const view = new BoardView(this.kit.stage, host, setup.side, dictionary.language);
    this.view = view;
    this.begin([{ type: 'refill', tiles }]);
    const stopFrames = startFrameLoop((elapsedMs) => {
      this.advance(elapsedMs);
      onFrame(elapsedMs);
      view.draw(Math.min(elapsedMs, STAGE_MS.reshuffle));
    });
    return (): void => {
      stopFrames();
      view.destroy();
      this.view = undefined;
    };
  }

  highlight(highlights: Highlights): void {
    this.view?.highlight(highlights);
  }

  apply({ game, events }: Played): void {
    batch(() => {
      this.catchUp();
      this.game.value = game;
      this.lastMove.value = events;
      this.begin(events);
    });
  }

  /** For a player who does not wait for the picture. */
  catchUp(): void {
    this.view?.show(this.game.peek().tiles);
    batch(() => this.begin([]));
  }

  jumpTo(game: Game): void {
    batch(() => {
      this.game.value = game;
      this.lastMove.value = [];
      this.catchUp();
    });
  }

  private advance(elapsedMs: number): void {
    const [stage, ...rest] = this.stages.peek();
    if (!stage) return;
    this.stageMs += elapsedMs;
    const time = Math.min(1, this.stageMs / STAGE_MS[stage.type]);
    this.view?.moveTiles(ease(stage, time));
    if (time === 1) this.begin(rest);
  }

  private begin(stages: readonly CrushEvent[]): void {
    const [stage] = stages;
    this.stageMs = 0;
    this.stages.value = stages;
    if (!stage) {
      this.settled.value = this.game.peek();
      return;
    }
    this.view?.begin(stage);
    this.view?.moveTiles(0);
    soundStage(stage);
  }
}
