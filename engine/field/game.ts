import { characters } from '../core/text';
import { MAX_RUN_TICKS, MAX_TEXT_CHARACTERS } from './constants';
import type { FieldEvent } from './events';
import {
  type Input,
  type InputLog,
  LOG_VERSION,
  type LogEntry,
  LogWriter,
  toEntry,
} from './input-log';
import { createResult, type RunResult } from './result';
import type { Ruleset } from './ruleset';
import { createSnapshot, type Snapshot } from './snapshot';
import { landAllBolts } from './systems/projectile';
import { editText, submitText } from './text-input';
import { createFieldWorld, type EndReason, type FieldWorld, type Tally } from './world';

/** Plays one run of a ruleset. It begins at tick 0, with the first word on the top edge. */
export class FieldGame<Shown extends Snapshot = Snapshot> {
  private readonly world: FieldWorld;
  private readonly logWriter = new LogWriter();
  private lastInputTick = 0;

  constructor(private readonly ruleset: Ruleset<Shown>) {
    this.world = createFieldWorld(ruleset);
    this.runSystems();
  }

  get tick(): number {
    return this.world.tick;
  }

  /** The text box should hold this text. The game clears it on Enter and when its word lands. */
  get text(): string {
    return this.world.text;
  }

  get tally(): Readonly<Tally> {
    return this.world.tally;
  }

  get over(): boolean {
    return this.world.endReason !== undefined;
  }

  /** Acts at once, on the state that the player sees. Gives the log's new entry, if it had any effect. */
  input(input: Input): LogEntry | undefined {
    const { world } = this;
    const before = world.text;
    if (this.over || !this.apply(input)) return undefined;
    const applied = input.type === 'edit' ? { type: input.type, text: world.text } : input;
    const entry = toEntry(applied, world.tick - this.lastInputTick, before);
    this.logWriter.add(entry);
    this.lastInputTick = world.tick;
    return entry;
  }

  /** Plays the next sixtieth of a second. */
  step(): void {
    if (this.over) return;
    const { world } = this;
    world.tick += 1;
    if (world.text !== '') world.tally.typingTicks += 1;
    else if (world.tick <= world.keyDueUntilTick) world.tally.interruptedTicks += 1;
    this.runSystems();
    if (world.tally.hpHundredths === 0) this.end('defeated');
    else if (this.ruleset.isCleared?.() ?? this.ruleset.queue.size === 0) this.end('cleared');
    else if (world.tick === MAX_RUN_TICKS) this.end('timeUp');
  }

  /** Ends the run here, unless it is over already, and gives its result. */
  finish(): RunResult {
    return createResult(this.world, this.world.endReason ?? this.end('quit'));
  }

  snapshot(): Shown {
    return this.ruleset.show(createSnapshot(this.world));
  }

  /** Gives what has happened since the last call. */
  takeEvents(): FieldEvent[] {
    return this.world.events.splice(0);
  }

  log(): InputLog {
    return { version: LOG_VERSION, entries: this.logWriter.read(), endTick: this.world.tick };
  }

  /**
   * Applies an input, and says whether it had any effect. An input without effect is not logged.
   */
  private apply(input: Input): boolean {
    const { world } = this;
    if (input.type === 'command') return this.ruleset.runCommand?.(world, input.code) ?? false;
    const before = world.text;
    const { matcher = { edit: editText, submit: submitText } } = this.ruleset;
    if (input.type === 'enter') matcher.submit(world);
    else matcher.edit(world, characters(input.text).slice(0, MAX_TEXT_CHARACTERS).join(''));
    return world.text !== before;
  }

  private runSystems(): void {
    for (const system of this.ruleset.systems) system(this.world);
  }

  private end(reason: EndReason): EndReason {
    landAllBolts(this.world);
    this.world.endReason = reason;
    return reason;
  }
}
