import { batch, computed, signal } from '@preact/signals';
import { findNameFault, type NameFault, normaliseName } from '../../engine/player/name';
import { RULES_VERSION } from '../../engine/typing';
import type { Level } from '../../engine/words/word';
import type { Replay } from '../../formats/typing/replay';
import { address, navigate } from '../app/router';
import { fetchDeck, postRun } from '../client/api';
import { Task } from '../ui/task';
import { loadPlayCode } from './play/load';
import type { Run } from './play/run';
import type { RunSetup } from './play/run-setup';
import { Outcome, reportOf, type Stakes } from './result/outcome';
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
  /** Goes to Play: a ranked run, or a race if there is a ghost. */
  readonly start = new Task(() => this.play());
  private readonly history = new SceneHistory();
  private ghost?: Replay;

  /** What keeps Start disabled, if anything. */
  readonly missing = computed((): NameFault | 'level' | 'both' | undefined => {
    const fault = findNameFault(normaliseName(this.name.value));
    if (this.level.value) return fault;
    return fault === 'empty' ? 'both' : (fault ?? 'level');
  });

  constructor() {
    this.show(this.history.onLoad());
    const first = address.peek();
    address.subscribe((now) => now !== first && this.followHistory());
  }

  readonly newGame = (): void => {
    batch(() => {
      this.name.value = '';
      this.level.value = undefined;
      navigate('');
    });
  };

  /** What the server said of the last name is no longer news. */
  rename(name: string): void {
    this.name.value = name;
    this.forgetFailure();
  }

  race(ghost: Replay): void {
    this.ghost = ghost;
    this.start.run();
  }

  /** A run is too dear to lose to a stray button: the first Back pauses it. */
  private followHistory(): void {
    const scene = this.scene.value;
    this.forgetFailure();
    if (this.history.followMove() && scene.name === 'play') scene.run.pause('player');
    else this.show(this.history.current());
  }

  private forgetFailure(): void {
    if (this.start.state.peek().status === 'failed') this.start.state.value = { status: 'idle' };
  }

  /** Result with the choices that led to it; or, with no outcome, Start. */
  private show(outcome: Outcome | undefined): void {
    const stakes = outcome?.report.stakes;
    this.ghost = stakes?.kind === 'race' ? stakes.ghost : undefined;
    batch(() => {
      this.scene.value = outcome ? { name: 'result', outcome } : { name: 'start' };
      if (stakes?.kind !== 'ranked') return;
      this.name.value = stakes.playerName;
      this.level.value = outcome?.report.level;
    });
  }

  private async play(): Promise<void> {
    const { ghost } = this;
    if (!ghost && this.missing.value) return;
    const from = address.peek();
    const [{ setup, stakes }, { prepareStage, createRun }] = await Promise.all([
      ghost ? { setup: ghost, stakes: { kind: 'race' as const, ghost } } : this.beginRanked(),
      loadPlayCode(),
    ]);
    const stage = await prepareStage(setup.deck);
    // The player has gone to another screen meanwhile.
    if (address.peek() !== from) return;
    const run = createRun(stage, setup, ghost);
    this.scene.value = { name: 'play', run };
    void this.followToResult(run, stakes);
  }

  private async beginRanked(): Promise<{ setup: RunSetup; stakes: Stakes }> {
    const level = this.level.value!;
    const playerName = normaliseName(this.name.value);
    const request = { playerName, mode: 'classic' as const, level, rulesVersion: RULES_VERSION };
    const { id, seed, deck, rulesVersion } = await postRun(request);
    return {
      setup: { rulesVersion, level, seed, deck: await fetchDeck(level, deck) },
      stakes: { kind: 'ranked', playerName, runId: id },
    };
  }

  private async followToResult(run: Run, stakes: Stakes): Promise<void> {
    // Again at each Resume, in case it was Back that paused the run.
    run.phase.subscribe((phase) => {
      if (phase === 'opening' || phase === 'resuming') this.history.markPlay();
    });
    await run.ended;
    // The score is kept and sent as the run ends; the closing beat delays only the change of scene.
    const outcome = new Outcome(reportOf(run, stakes));
    this.history.markResult(outcome);
    await run.closed;
    this.history.markResult(outcome);
    this.show(outcome);
  }
}
