import { areaOf, type Path } from './grid';
import { powerFor } from './rules';
import type { CrushEvent, Game } from './state';

/**
 * A word's cells burst, and then each power fires once: those on the path in its order, and after
 * them those that a blast has caught. Nothing falls meanwhile.
 */
export function clearWord({ tiles: before, setup }: Game, path: Path): CrushEvent[] {
  const power = powerFor(path.length);
  const made = power && { cell: path.at(-1)!, power };
  let tiles = before.map((tile, cell) => {
    if (cell === made?.cell) return { ...tile, power };
    return path.includes(cell) ? undefined : tile;
  });
  const events: CrushEvent[] = [{ type: 'burst', made, tiles }];

  // A set's loop also visits what is added to it on the way.
  const reached = new Set(path);
  for (const cell of reached) {
    const fired = before[cell]!.power;
    if (!fired) continue;
    const area = areaOf(fired, cell, setup.side);
    for (const hit of area) reached.add(hit);
    tiles = tiles.map((tile, at) => (at === made?.cell || !area.includes(at) ? tile : undefined));
    events.push({ type: 'power', cell, power: fired, tiles });
  }
  return events;
}

/** The other cells that a path would clear, if it is a word. */
export function previewPath(game: Game, path: Path): number[] {
  const { tiles } = clearWord(game, path).at(-1)!;
  return tiles.flatMap((tile, cell) => (tile || path.includes(cell) ? [] : [cell]));
}
