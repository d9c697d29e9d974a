import { computed, signal } from '@preact/signals';
import type { Joker } from '../../../engine/crush';
import type { Highlights } from '../view/highlights';
import { Aim } from './aim';
import type { CrushController } from './controller';
import { exampleOn } from './hints';
import { Tracer } from './tracer';

/** All that the player is in the middle of. */
export class Controls {
  readonly tracer: Tracer;
  readonly aim: Aim;
  readonly dialog = signal<'market' | 'leave' | undefined>(undefined);
  /** Undefined until it has been read. */
  readonly stock = signal<Readonly<Record<Joker, number>> | undefined>(undefined);

  /** The word that the first hint shows. */
  readonly example = computed(() => {
    const { wantsHints, animator, saved } = this.controller;
    const isWanted = wantsHints.value && !saved.ranked && animator.game.value.words.length === 0;
    return isWanted ? exampleOn(animator.game.value, animator.kit.meanings) : undefined;
  });

  readonly highlights = computed((): Highlights => {
    const traced = this.tracer.highlights.value;
    const hint = traced.path?.length ? [] : this.example.value?.path;
    return this.aim.highlights.value ?? { ...traced, hint };
  });

  constructor(readonly controller: CrushController) {
    this.tracer = new Tracer(controller);
    this.aim = new Aim(controller);
  }

  /** Takes a joker or puts it back. For one that the player has not got, the market opens. */
  toggle(joker: Joker): void {
    const held = this.stock.peek()?.[joker];
    if (held === undefined || this.controller.saved.ranked || this.controller.ending.peek()) return;
    this.tracer.clear();
    const isWanted = this.aim.joker.peek() !== joker;
    this.aim.take(isWanted && held > 0 ? joker : undefined);
    if (isWanted && held === 0) this.dialog.value = 'market';
  }

  /** Drops what is under way, and with nothing under way asks about leaving. */
  escape(): void {
    const { tracer, aim, controller } = this;
    if (aim.joker.peek()) aim.take();
    else if (tracer.typed.peek() || tracer.dragged.peek().length > 0) tracer.clear();
    else if (!controller.ending.peek()) this.dialog.value = 'leave';
  }
}
