import { batch, computed, signal } from '@preact/signals';
import {
  changesNothing,
  type Joker,
  JOKER_RULES,
  placeOf,
  previewJoker,
} from '../../../engine/crush';
import { playSound } from '../../stage/sound/sound';
import type { Highlights } from '../view/highlights';
import type { CrushController } from './controller';

/** A joker in the player's hand. The board shows what it will hit, until it is used or put back. */
export class Aim {
  readonly joker = signal<Joker | undefined>(undefined);
  readonly cursor = signal(0);
  /** The first cell of a swap. */
  readonly first = signal<number | undefined>(undefined);

  /** Where a finger has aimed the joker in hand. */
  tapped?: number;

  readonly needsCell = computed(
    () => this.joker.value !== undefined && JOKER_RULES[this.joker.value].targets > 0,
  );

  /** Where it is aimed, it would leave the grid as it is. */
  readonly isUseless = computed((): boolean => {
    const joker = this.joker.value;
    const game = this.controller.animator.game.value;
    return joker !== undefined && changesNothing(game, { joker, targets: this.targets() });
  });

  readonly highlights = computed((): Highlights | undefined => {
    const joker = this.joker.value;
    if (!joker) return undefined;
    const targets = this.isUseless.value ? this.targets().slice(0, 1) : this.targets();
    return {
      threat: previewJoker(this.controller.animator.game.value, { joker, targets }),
      cursor: this.needsCell.value ? [this.cursor.value] : [],
    };
  });

  constructor(private readonly controller: CrushController) {
    const { side } = controller.saved.setup;
    this.cursor.value = (side / 2 - 1) * (side + 1);
  }

  /** With none, the one in hand is put back. */
  take(joker?: Joker): void {
    this.tapped = undefined;
    batch(() => {
      this.joker.value = joker;
      this.first.value = this.controller.notice.value = undefined;
    });
    if (joker) playSound('select');
  }

  nudge(rows: number, columns: number): void {
    const { side } = this.controller.saved.setup;
    const [row, column] = placeOf(this.cursor.peek(), side);
    const within = (place: number): number => Math.max(0, Math.min(side - 1, place));
    this.cursor.value = within(row + rows) * side + within(column + columns);
  }

  /** At the cursor. For a swap it chooses the first cell, lets that go, or exchanges the two. */
  async confirm(): Promise<void> {
    const joker = this.joker.peek();
    const first = this.first.peek();
    const cursor = this.cursor.peek();
    if (!joker) return;
    if (joker === 'swap' && (first === undefined || first === cursor)) {
      this.first.value = first === undefined ? cursor : undefined;
      this.controller.notice.value = undefined;
      playSound('key');
    } else if (await this.controller.useJoker({ joker, targets: this.targets() })) this.take();
  }

  private targets(): number[] {
    if (!this.needsCell.value) return [];
    return [...new Set([this.first.value ?? this.cursor.value, this.cursor.value])];
  }
}
