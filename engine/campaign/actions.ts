// These are the small changes to a stage that the systems and the upgrades share.

import { WORD_HEIGHT_PX } from '../field/constants';
import { positionPx, removeEntities } from '../field/world';
import { FULL_DESCENT, type Plate, type Ship } from './ship';
import { type Place, type Stage, type StageEvent, waitingShips } from './stage';

export function placeOf({ world }: Stage, { plates }: Pick<Ship, 'plates'>): Place {
  const [{ entity, widthPx }] = plates as [Plate];
  const { x, y } = positionPx(world, entity);
  return { x: x + widthPx / 2, y: y + WORD_HEIGHT_PX / 2 };
}

export function factsOf(
  stage: Stage,
  ship: Ship,
): Omit<Extract<StageEvent, { type: 'destroyed' }>, 'type' | 'ending'> {
  const word = stage.setup.words.indexOf(ship.word);
  const { x, y } = placeOf(stage, ship);
  return { x, y, kind: ship.type.kind, word, text: ship.plates[0]!.word };
}

export function removeShip(stage: Stage, ship: Ship): void {
  removeEntities(
    stage.world,
    ship.plates.map(({ entity }) => entity),
  );
  stage.ships = stage.ships.filter((other) => other !== ship);
}

/** Removes a ship that the player has not shot. */
export function dismiss(stage: Stage, ship: Ship): void {
  stage.events.push({ type: 'vanished', ...factsOf(stage, ship) });
  removeShip(stage, ship);
}

export function removeDecoys(stage: Stage, ship: Ship): void {
  for (const plate of ship.plates.splice(1)) {
    stage.events.push({ type: 'vanished', ...factsOf(stage, { ...ship, plates: [plate] }) });
    removeEntities(stage.world, [plate.entity]);
  }
}

/** Gives the ships that are on their way down, with the lowest first. */
export function fallingShips(stage: Stage): Ship[] {
  return waitingShips(stage).filter(
    ({ state, type }) => state === 'open' && type.move !== undefined,
  );
}

export function knockBack(ship: Ship, percent: number): void {
  ship.descent = Math.max(0, ship.descent - (percent * FULL_DESCENT) / 100);
}

/**
 * Destroys a ship that only fills the wave, unless the player has begun to type it. Any other ship
 * is only knocked back, so no upgrade answers a word or takes away its practice.
 */
export function blast(stage: Stage, ship: Ship, knockBackPercent: number): void {
  if (!ship.isFiller || ship.question.clue || ship.tracers > 0) {
    knockBack(ship, knockBackPercent);
    return;
  }
  stage.lostWord = ship.word.text;
  stage.world.tally.scoreHalves += 2 * ship.word.points;
  stage.events.push({ type: 'destroyed', ending: 'blasted', ...factsOf(stage, ship) });
  removeShip(stage, ship);
}
