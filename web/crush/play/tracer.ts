import { batch, computed, signal } from '@preact/signals';
import { extendPath, type Path, pathsForTyped, previewPath, textOf } from '../../../engine/crush';
import { isWrongLayout } from '../../../engine/words/alphabet';
import { playSound } from '../../stage/sound/sound';
import type { Highlights } from '../view/highlights';
import type { CrushController } from './controller';

const ALPHABETS_OF_TILES = new Set(['latin']);

/** The path that the player is making, by dragging or by typing. */
export class Tracer {
  readonly typed = signal('');
  readonly dragged = signal<Path>([]);
  /** How far the player has stepped through the paths. Undefined until they have looked. */
  private readonly turns = signal<number | undefined>(undefined);

  /** Of the typed text. */
  readonly paths = computed((): Path[] =>
    pathsForTyped(this.controller.animator.game.value, this.typed.value),
  );

  /** What those paths spell. Plain letters on a Turkish grid may spell several texts. */
  readonly spellings = computed((): string[] => {
    const game = this.controller.animator.game.value;
    return [...new Set(this.paths.value.map((path) => textOf(game, path)))];
  });

  readonly isWrongLayout = computed(() => isWrongLayout(this.typed.value, ALPHABETS_OF_TILES));

  /** Which of them is chosen, from 0. */
  readonly choice = computed((): number => {
    const count = Math.max(1, this.paths.value.length);
    return (((this.turns.value ?? 0) % count) + count) % count;
  });

  readonly path = computed((): Path => this.paths.value[this.choice.value] ?? this.dragged.value);

  readonly highlights = computed((): Highlights => {
    const path = this.path.value;
    const threat = path.length > 0 ? previewPath(this.controller.animator.game.value, path) : [];
    return { path, threat, other: [...new Set(this.paths.value.flat())] };
  });

  constructor(private readonly controller: CrushController) {}

  type(text: string): void {
    const isLonger = text.length > this.typed.peek().length;
    this.set(text, []);
    if (isLonger && this.paths.peek().length === 0) playSound('slip');
    else playSound('key', { semitones: isLonger ? Math.min(text.length, 12) / 2 : -7 });
  }

  cycle(step: 1 | -1): void {
    this.turns.value = (this.turns.peek() ?? 0) + step;
    this.controller.notice.value = undefined;
    if (this.paths.peek().length > 1) playSound('key');
  }

  dragTo(cell: number): void {
    const before = this.dragged.peek();
    const path = extendPath(before, cell, this.controller.animator.game.peek().setup.side);
    if (path === before) return;
    this.set('', path);
    playSound('key', { semitones: Math.min(path.length, 12) });
  }

  async submit(): Promise<void> {
    const { controller } = this;
    const path = this.path.peek();
    if (!controller.takesMoves || (path.length === 0 && this.typed.peek() === '')) return;
    if (this.spellings.peek().length > 1 && this.turns.peek() === undefined) {
      this.turns.value = 0;
      controller.refuse('in_doubt');
      return;
    }
    const fault = this.isWrongLayout.peek() ? 'wrong_layout' : 'no_path';
    this.clear();
    if (path.length === 0) controller.refuse(fault);
    else await controller.trace(path);
  }

  clear(): void {
    this.set('', []);
  }

  private set(typed: string, dragged: Path): void {
    batch(() => {
      this.typed.value = typed;
      this.dragged.value = dragged;
      this.turns.value = undefined;
      this.controller.notice.value = undefined;
    });
  }
}
