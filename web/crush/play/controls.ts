import { computed, signal } from '@preact/signals';
import type { Joker } from '../../../engine/crush';
import type { Marks } from '../view/marks';
import { Aim } from './aim';
import { exampleOn } from './hints';
import type { Session } from './session';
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
    const { wantsHints, table, saved } = this.session;
    const isWanted = wantsHints.value && !saved.ranked && table.game.value.words.length === 0;
    return isWanted ? exampleOn(table.game.value, table.kit.meanings) : undefined;
  });

  readonly marks = computed((): Marks => {
    const traced = this.tracer.marks.value;
    const hint = traced.path?.length ? [] : this.example.value?.path;
    return this.aim.marks.value ?? { ...traced, hint };
  });

  constructor(readonly session: Session) {
    this.tracer = new Tracer(session);
    this.aim = new Aim(session);
  }

  /** Takes a joker or puts it back. For one that the player has not got, the market opens. */
  toggle(joker: Joker): void {
    const held = this.stock.peek()?.[joker];
    if (held === undefined || this.session.saved.ranked || this.session.ending.peek()) return;
    this.tracer.clear();
    const isWanted = this.aim.joker.peek() !== joker;
    this.aim.take(isWanted && held > 0 ? joker : undefined);
    if (isWanted && held === 0) this.dialog.value = 'market';
  }

  /** Drops what is under way, and with nothing under way asks about leaving. */
  escape(): void {
    const { tracer, aim, session } = this;
    if (aim.joker.peek()) aim.take();
    else if (tracer.typed.peek() || tracer.dragged.peek().length > 0) tracer.clear();
    else if (!session.ending.peek()) this.dialog.value = 'leave';
  }
}
