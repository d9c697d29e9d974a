import { signal } from '@preact/signals';
import { Ticker } from '../../../engine/core/tick';
import {
  type Input,
  type RunResult,
  type Setup,
  type Snapshot,
  TypingGame,
} from '../../../engine/typing';
import type { Word } from '../../client/api';
import type { FieldView } from '../view/field-view';
import { HudState } from './hud-state';

const COUNTDOWN_STEPS = 3;
const COUNTDOWN_STEP_MS = 500;
const CLOSING_BEAT_MS = 1200;
/** A longer gap between frames pauses the game, rather than drop words that nobody saw. */
const STALL_MS = 1000;

/** Game time passes only while `running`. */
export type Phase = 'opening' | 'running' | 'paused' | 'resuming' | 'closing';

/** The page keeps the deck's meanings and translations, which the engine has no use for. */
interface RunSetup extends Setup {
  readonly deck: readonly Word[];
}

/** Drives one game in real time: its countdowns, its pauses and its end. */
export class Run {
  readonly phase = signal<Phase>('opening');
  /** 3, 2, 1 while `opening` or `resuming`. */
  readonly countdown = signal(COUNTDOWN_STEPS);
  readonly hud = new HudState();
  /** Settles when the game is over. */
  readonly ended: Promise<RunResult>;
  /** Settles when the last effects have had their moment. */
  readonly closed: Promise<void>;

  private readonly game: TypingGame;
  private readonly ticker = new Ticker();
  private phaseMs = 0;
  private onEnded!: (result: RunResult) => void;
  private onClosed!: () => void;

  constructor(
    readonly setup: RunSetup,
    readonly view: FieldView,
  ) {
    this.game = new TypingGame(setup);
    this.hud.show(this.game.snapshot());
    this.ended = new Promise((resolve) => (this.onEnded = resolve));
    this.closed = new Promise((resolve) => (this.onClosed = resolve));
  }

  /** What the input field should hold. */
  get text(): string {
    return this.game.text;
  }

  /** False until the first countdown has run out. */
  get begun(): boolean {
    return this.game.tick > 0 || this.phase.peek() === 'running';
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  /** Only once the game is over. */
  result(): RunResult {
    return this.game.finish();
  }

  input(input: Input): void {
    if (this.phase.value === 'running') this.game.input(input);
  }

  readonly pause = (): void => {
    if (this.phase.value !== 'closing') this.enter('paused');
  };

  readonly resume = (): void => {
    if (this.phase.value === 'paused') this.enter('resuming');
  };

  /** End run: the player has asked for Result, so there is no closing beat. */
  readonly end = (): void => {
    this.close();
    this.onClosed();
  };

  frame(elapsedMs: number): void {
    const phase = this.phase.value;
    this.phaseMs += elapsedMs;
    if (phase === 'opening' || phase === 'resuming') this.countDown();
    else if (phase === 'running' && elapsedMs > STALL_MS) this.pause();
    else if (phase !== 'paused') this.advance(Math.min(elapsedMs, STALL_MS));
    if (phase === 'closing' && this.phaseMs >= CLOSING_BEAT_MS) this.onClosed();
    this.draw();
  }

  private countDown(): void {
    const stepsLeft = COUNTDOWN_STEPS - Math.floor(this.phaseMs / COUNTDOWN_STEP_MS);
    if (stepsLeft > 0) this.countdown.value = stepsLeft;
    else this.enter('running');
  }

  private advance(elapsedMs: number): void {
    for (let due = this.ticker.advance(elapsedMs); due > 0; due--) {
      this.game.step();
      this.view.step(this.game.takeEvents());
    }
    if (this.game.over && this.phase.value === 'running') this.close();
  }

  private draw(): void {
    const snapshot = this.game.snapshot();
    // A pause is no time to read ahead.
    const hidden = this.phase.value === 'paused' || !this.begun;
    this.hud.show(snapshot);
    this.view.draw(
      hidden ? { ...snapshot, words: [], shots: [] } : snapshot,
      this.game.over ? 0 : this.ticker.fraction,
    );
  }

  private close(): void {
    this.onEnded(this.game.finish());
    this.enter('closing');
  }

  private enter(phase: Phase): void {
    this.phaseMs = 0;
    this.countdown.value = COUNTDOWN_STEPS;
    this.phase.value = phase;
  }
}
