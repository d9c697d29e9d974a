import { batch, computed, signal } from '@preact/signals';
import { findNameFault, type NameFault, normaliseName } from '../../engine/player/name';
import { MAX_DECK_WORDS } from '../../engine/typing';
import type { Level } from '../../engine/words/word';
import { fetchWords } from '../client/api';
import { Failure } from '../client/failure';
import { Task } from '../ui/task';
import { loadPlayCode } from './play/load';
import type { Run } from './play/run';
import { Outcome, reportOf } from './result/outcome';
import { SceneHistory } from './scene-history';

export type Scene =
  | { readonly name: 'start' }
  | { readonly name: 'play'; readonly run: Run }
  | { readonly name: 'result'; readonly outcome: Outcome };

/** The player's choices, and the way from Start through Play to Result. */
export class Flow {
  readonly scene = signal<Scene>({ name: 'start' });
  readonly name = signal('');
  readonly level = signal<Level | undefined>(undefined);
  /** Fetches a deck and goes to Play. */
  readonly start = new Task(() => this.play());
  private readonly history = new SceneHistory();

  /** What keeps Start disabled, if anything. */
  readonly missing = computed((): NameFault | 'level' | 'both' | undefined => {
    const fault = findNameFault(normaliseName(this.name.value));
    if (this.level.value) return fault;
    return fault === 'empty' ? 'both' : (fault ?? 'level');
  });

  constructor() {
    this.show(this.history.onLoad());
  }

  readonly newGame = (): void => {
    this.history.markStart();
    batch(() => {
      this.name.value = '';
      this.level.value = undefined;
      this.start.state.value = { status: 'idle' };
      this.show(undefined);
    });
  };

  /** After Back or Forward. A run is too dear to lose to a stray button: the first Back pauses it. */
  readonly followHistory = (): void => {
    const scene = this.scene.value;
    if (this.history.followMove() && scene.name === 'play') scene.run.pause('player');
    else this.show(this.history.current());
  };

  /** Result with the choices that led to it; or, with no outcome, Start. */
  private show(outcome: Outcome | undefined): void {
    batch(() => {
      this.scene.value = outcome ? { name: 'result', outcome } : { name: 'start' };
      if (!outcome) return;
      this.name.value = outcome.report.playerName;
      this.level.value = outcome.report.level;
    });
  }

  private async play(): Promise<void> {
    const level = this.level.value;
    if (!level || this.missing.value) return;
    const playerName = normaliseName(this.name.value);

    const [deck, { prepareRun }] = await Promise.all([
      fetchWords(level, MAX_DECK_WORDS),
      loadPlayCode(),
    ]);
    if (deck.length === 0) throw new Failure('no_words');
    const run = await prepareRun(level, deck);
    this.scene.value = { name: 'play', run };
    void this.followToResult(run, playerName);
  }

  private async followToResult(run: Run, playerName: string): Promise<void> {
    // Again at each Resume, in case it was Back that paused the run.
    run.phase.subscribe((phase) => {
      if (phase === 'opening' || phase === 'resuming') this.history.markPlay();
    });
    await run.ended;
    // The score is sent and kept as the run ends; the closing beat delays only the change of scene.
    const outcome = Outcome.send(reportOf(run, playerName));
    this.history.markResult(outcome);
    await run.closed;
    this.history.markResult(outcome);
    this.show(outcome);
  }
}
