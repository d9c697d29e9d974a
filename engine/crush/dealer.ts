import type { Random } from '../core/random';
import type { Dictionary } from './dictionary';
import { allCells, placeOf } from './grid';
import { drawLetter } from './language';
import { RESHUFFLE_TRIES } from './rules';
import { findWords } from './solver';
import { chanceAt, type CrushEvent, gridOf, type Setup, type Tile, type Tiles } from './state';

export interface Settled {
  readonly tiles: readonly Tile[];
  readonly available: number;
  readonly events: readonly CrushEvent[];
}

/** Makes a grid whole and playable again, with one step's chance. */
export class Dealer {
  readonly random: Random;
  private readonly side: number;

  constructor(
    private readonly dictionary: Dictionary,
    setup: Setup,
    private readonly step: number,
  ) {
    this.random = chanceAt(setup, step);
    this.side = setup.side;
  }

  settle(holed: Tiles): Settled {
    const fallen = this.fall(holed);
    const full = fallen.map((tile, cell) => tile ?? this.draw(cell));
    const { tiles, available } = this.revive(full);
    const stages = [
      { type: 'fall', tiles: fallen },
      { type: 'refill', tiles: full },
      { type: 'reshuffle', tiles },
    ] as const;
    const events = stages.filter((stage, index) =>
      stage.tiles.some((tile, cell) => tile !== (stages[index - 1]?.tiles ?? holed)[cell]),
    );
    return { tiles, available, events };
  }

  private fall(tiles: Tiles): Tiles {
    const { side } = this;
    const columns = Array.from({ length: side }, (_, column) =>
      tiles.filter((tile, cell) => tile && cell % side === column),
    );
    return allCells(side).map((cell) => {
      const [row, column] = placeOf(cell, side);
      return columns[column]![row - side + columns[column]!.length];
    });
  }

  private draw(cell: number): Tile {
    const id = this.step * this.side * this.side + cell;
    return { id, letter: drawLetter(this.dictionary.alphabet, this.random) };
  }

  private revive(full: readonly Tile[]): Omit<Settled, 'events'> {
    let tiles = full;
    for (let tries = 0; ; tries++) {
      const available = findWords(this.dictionary, gridOf(tiles, this.side)).length;
      if (available > 0) return { tiles, available };
      tiles = tries < RESHUFFLE_TRIES ? this.random.shuffle(tiles) : this.plant(tiles);
    }
  }

  /** Writes a word along a snake through the rows. The tiles keep their powers. */
  private plant(tiles: readonly Tile[]): Tile[] {
    const { side, random } = this;
    const word = this.dictionary.drawWord(random);
    const start = random.int(0, tiles.length - word.length);
    return tiles.map((tile, cell) => {
      const [row, column] = placeOf(cell, side);
      const along = row * side + (row % 2 === 0 ? column : side - 1 - column);
      return { ...tile, letter: word[along - start] ?? tile.letter };
    });
  }
}
