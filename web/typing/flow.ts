import { batch, computed, signal } from '@preact/signals';
import { findNameFault, type NameFault, normaliseName } from '../../engine/player/name';
import { MAX_DECK_WORDS } from '../../engine/typing';
import type { Level } from '../../engine/words/word';
import { fetchWords } from '../client/api';
import { Failure } from '../client/failure';
import { Task } from '../ui/task';
import { loadPlayCode } from './play/load';
import type { Run } from './play/run';
import { Outcome } from './result/outcome';

export type Scene =
  | { readonly name: 'start' }
  | { readonly name: 'play'; readonly run: Run }
  | { readonly name: 'result'; readonly run: Run; readonly outcome: Outcome };

/** The player's choices, and the way from Start through Play to Result. */
export class Flow {
  readonly scene = signal<Scene>({ name: 'start' });
  readonly name = signal('');
  readonly level = signal<Level | undefined>(undefined);
  /** Fetches a deck and goes to Play. */
  readonly start = new Task(() => this.play());

  /** What keeps Start disabled, if anything. */
  readonly missing = computed((): NameFault | 'level' | 'both' | undefined => {
    const fault = findNameFault(normaliseName(this.name.value));
    if (this.level.value) return fault;
    return fault === 'empty' ? 'both' : (fault ?? 'level');
  });

  readonly newGame = (): void => {
    batch(() => {
      this.name.value = '';
      this.level.value = undefined;
      this.start.state.value = { status: 'idle' };
      this.scene.value = { name: 'start' };
    });
  };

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
    const { level, deck } = run.setup;
    // The score is sent as the run ends; the closing beat delays only the change of scene.
    const outcome = new Outcome(playerName, level, deck, await run.ended);
    await run.closed;
    this.scene.value = { name: 'result', run, outcome };
  }
}
