import { signal } from '@preact/signals';
import { Ticker } from '../../engine/core/tick';
import {
  type FieldEvent,
  type FieldGame,
  type Input,
  type InputLog,
  isEmptyRun,
  type RunResult,
  type Snapshot,
} from '../../engine/field';
import { watchFrame } from '../stage/quality';
import { playSound } from '../stage/sound/sound';
import { HudState } from './hud-state';
import type { RunView } from './run-view';
import { playEditSound, playTickSounds } from './sounds';

const COUNTDOWN_STEPS = 3;
const COUNTDOWN_STEP_MS = 500;
const CLOSING_MS = 1200;
/** A longer gap between frames pauses the game, so that no word lands unseen. */
export const STALL_MS = 1000;

/** Game time passes only while `running`. */
export type Phase = 'opening' | 'running' | 'paused' | 'resuming' | 'closing';
export type PauseCause = 'player' | 'focus' | 'stall' | 'graphics';

export interface RunOptions<Shown extends Snapshot> {
  /** The run ends at this tick, if it lasts so long. */
  readonly lastTick?: number;
  /** A run that begins with no clock needs no countdown. */
  readonly opensAtOnce?: boolean;
  /** Gives what a screen reader says for a word. */
  readonly announce?: (text: string) => string;
  onTick?(snapshot: Shown, events: readonly FieldEvent[]): void;
}

/** Drives a game in real time, with its countdowns, its pauses and its end. */
export class RunController<Shown extends Snapshot = Snapshot> {
  readonly phase = signal<Phase>('opening');
  /** The countdown shows 3, 2, 1 while the phase is `opening` or `resuming`. */
  readonly countdown = signal(COUNTDOWN_STEPS);
  readonly hud: HudState;
  /** This promise resolves when the game is over. */
  readonly ended: Promise<RunResult>;
  /** This promise resolves when the closing effects have been shown. */
  readonly closed: Promise<void>;
  pauseCause: PauseCause = 'player';

  private readonly ticker = new Ticker();
  private phaseMs = 0;
  private onEnded!: (result: RunResult) => void;
  private onClosed!: () => void;

  constructor(
    private readonly game: FieldGame<Shown>,
    readonly view: RunView,
    private readonly options: RunOptions<Shown> = {},
  ) {
    this.hud = new HudState(options.announce);
    this.hud.show(this.visibleSnapshot());
    this.ended = new Promise((resolve) => (this.onEnded = resolve));
    this.closed = new Promise((resolve) => (this.onClosed = resolve));
    if (options.opensAtOnce) this.enterPhase('running');
    else playSound('count');
  }

  /** The text box should hold this text. */
  get text(): string {
    return this.game.text;
  }

  /** A run has begun when its first countdown has run out. */
  get hasBegun(): boolean {
    return this.game.tick > 0 || this.phase.peek() === 'running';
  }

  /** Says whether ending the run now would record nothing. */
  get isEmpty(): boolean {
    const { tick, score, shots } = this.game.snapshot();
    // A shot in flight lands, and scores, before the result is taken.
    return shots.length === 0 && isEmptyRun({ ticks: tick, score });
  }

  snapshot(): Shown {
    return this.game.snapshot();
  }

  log(): InputLog {
    return this.game.log();
  }

  /** Ends the game, if it is not over yet, and gives its result. */
  result(): RunResult {
    const result = this.game.finish();
    return result.reason === 'quit' && this.isAtLastTick ? { ...result, reason: 'timeUp' } : result;
  }

  input(input: Input): void {
    const phase = this.phase.value;
    // The words are visible during the countdown after a pause, so a player may start to type one.
    const isEarly = phase === 'resuming' && this.hasBegun && input.type === 'edit';
    if (phase !== 'running' && !isEarly) return;
    const before = this.game.snapshot();
    this.game.input(input);
    const after = this.game.snapshot();
    if (after.text === before.text) return;
    if (input.type === 'edit') {
      playEditSound(before.text, after);
      if (after.text.length > before.text.length) this.view.showKeystroke(after);
    } else if (input.type === 'enter' && after.shots.length === before.shots.length) {
      playSound('refuse');
    }
  }

  pause(cause: PauseCause): void {
    if (this.phase.value === 'closing' || this.phase.value === 'paused') return;
    this.pauseCause = cause;
    this.enterPhase('paused');
    // No frames are drawn during a pause, so one is drawn now to hide the words.
    this.draw();
  }

  readonly resume = (): void => {
    if (this.phase.value !== 'paused') return;
    this.enterPhase('resuming');
    playSound('count');
  };

  /** Ends the run at the player's request, with no wait for the closing effects. */
  readonly end = (): void => {
    this.close();
    this.onClosed();
  };

  frame(elapsedMs: number): void {
    const phase = this.phase.value;
    if (phase === 'paused') return;
    this.phaseMs += elapsedMs;
    if (phase === 'opening' || phase === 'resuming') this.countDown();
    else if (phase === 'running' && elapsedMs > STALL_MS) this.pause('stall');
    else this.advance(Math.min(elapsedMs, STALL_MS));
    if (phase === 'closing' && this.phaseMs >= CLOSING_MS) this.onClosed();
    this.draw();
  }

  private get isAtLastTick(): boolean {
    return this.game.tick >= (this.options.lastTick ?? Infinity);
  }

  private countDown(): void {
    const stepsLeft = COUNTDOWN_STEPS - Math.floor(this.phaseMs / COUNTDOWN_STEP_MS);
    if (stepsLeft === this.countdown.value) return;
    playSound(stepsLeft > 0 ? 'count' : 'go');
    if (stepsLeft > 0) this.countdown.value = stepsLeft;
    else this.enterPhase('running');
  }

  private advance(elapsedMs: number): void {
    watchFrame(elapsedMs);
    for (let due = this.ticker.advance(elapsedMs); due > 0; due--) {
      const wasOver = this.game.over;
      this.game.step();
      if (this.isAtLastTick) this.game.finish();
      const snapshot = this.game.snapshot();
      const events = this.game.takeEvents();
      this.view.step(snapshot, events);
      this.hud.step(snapshot, events);
      if (wasOver) continue;
      playTickSounds(snapshot, events);
      this.options.onTick?.(snapshot, events);
    }
    if (this.game.over && this.phase.value === 'running') {
      const defeated = this.result().reason === 'defeated';
      playSound(defeated ? 'defeat' : 'fanfare');
      this.view.showEnding(this.game.snapshot(), defeated);
      this.close();
    }
  }

  private draw(): void {
    const snapshot = this.visibleSnapshot();
    this.hud.show(snapshot);
    this.view.draw(snapshot, this.game.over ? 0 : this.ticker.fraction);
  }

  /**
   * Gives the snapshot to draw. The words are hidden before the start and during a pause, so that
   * nobody reads ahead. They are also hidden after the end, when they have been shattered.
   */
  private visibleSnapshot(): Snapshot {
    const snapshot = this.game.snapshot();
    const hidden = this.phase.peek() === 'paused' || !this.hasBegun || this.game.over;
    return hidden ? { ...snapshot, words: [], shots: [] } : snapshot;
  }

  private close(): void {
    this.onEnded(this.game.finish());
    this.enterPhase('closing');
  }

  private enterPhase(phase: Phase): void {
    this.phaseMs = 0;
    this.countdown.value = COUNTDOWN_STEPS;
    this.phase.value = phase;
  }
}
