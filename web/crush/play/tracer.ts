import { batch, computed, signal } from '@preact/signals';
import {
  extendPath,
  findPaths,
  foldText,
  gridOf,
  type Path,
  previewPath,
} from '../../../engine/crush';
import { playSound } from '../../stage/sound/sound';
import type { Marks } from '../view/marks';
import type { Session } from './session';

/** The path that the player is making, by dragging or by typing. */
export class Tracer {
  readonly typed = signal('');
  readonly dragged = signal<Path>([]);
  private readonly turns = signal(0);

  /** Of the typed text. */
  readonly paths = computed((): Path[] => {
    const { tiles, setup, dictionary } = this.session.table.game.value;
    const text = foldText(this.typed.value, dictionary.language);
    return findPaths(gridOf(tiles, setup.side), text);
  });

  /** Which of them is chosen, from 0. */
  readonly choice = computed((): number => {
    const count = Math.max(1, this.paths.value.length);
    return ((this.turns.value % count) + count) % count;
  });

  readonly path = computed((): Path => this.paths.value[this.choice.value] ?? this.dragged.value);

  readonly marks = computed((): Marks => {
    const path = this.path.value;
    const threat = path.length > 0 ? previewPath(this.session.table.game.value, path) : [];
    return { path, threat, other: [...new Set(this.paths.value.flat())] };
  });

  constructor(private readonly session: Session) {}

  type(text: string): void {
    const isLonger = text.length > this.typed.peek().length;
    this.set(text, []);
    if (isLonger && this.paths.peek().length === 0) playSound('slip');
    else playSound('key', { semitones: isLonger ? Math.min(text.length, 12) / 2 : -7 });
  }

  cycle(step: 1 | -1): void {
    this.turns.value += step;
    if (this.paths.peek().length > 1) playSound('key');
  }

  dragTo(cell: number): void {
    const before = this.dragged.peek();
    const path = extendPath(before, cell, this.session.table.game.peek().setup.side);
    if (path === before) return;
    this.set('', path);
    playSound('key', { semitones: Math.min(path.length, 12) });
  }

  async submit(): Promise<void> {
    const [path, typed, { session }] = [this.path.peek(), this.typed.peek(), this];
    if (!session.takesMoves || (path.length === 0 && typed === '')) return;
    this.clear();
    if (path.length === 0) session.refuse('no_path');
    else await session.trace(path);
  }

  clear(): void {
    this.set('', []);
  }

  private set(typed: string, dragged: Path): void {
    batch(() => {
      this.typed.value = typed;
      this.dragged.value = dragged;
      this.turns.value = 0;
      this.session.notice.value = undefined;
    });
  }
}
