import { setVector } from '../../core/components';
import { FEVER_SLOWDOWN, UNITS_PER_PX } from '../../field/constants';
import { foldAnswer } from '../../memory/judge-answer';
import { miss } from '../outcomes';
import { beginsWith, FULL_DESCENT, type Ship } from '../ship';
import { isSlowed, type Stage } from '../stage';
import { withUpgrades } from '../upgrades';

/** A ship lands with its plate at this y, which leaves room below it for its caption. */
const FLOOR_PX = 496;
/** Time runs this many times slower while a missed answer waits to be typed. */
const SLOWDOWN = 10;
const CALM_DESCENT = (70 * FULL_DESCENT) / 100;
/** In a lesson a ship waits above the picture of the keyboard. */
const LESSON_DESCENT = (25 * FULL_DESCENT) / 100;
/** A ship that is knocked back moves up by at most this much in a tick. */
const RISE = 5 * UNITS_PER_PX;

/** Brings each ship down, lands those that have arrived, and sets the Velocity of every plate. */
export function descentSystem(stage: Stage): void {
  const { world, setup } = stage;
  const limit =
    setup.mode === 'lesson' ? LESSON_DESCENT : setup.isCalm ? CALM_DESCENT : FULL_DESCENT;
  const slowdown =
    (isSlowed(stage) ? SLOWDOWN : 1) * (world.tick < world.feverEndTick ? FEVER_SLOWDOWN : 1);
  const isCopying = isCopyingFiller(stage);
  // A miss replaces the list of ships, so this loop goes on over the old one.
  for (const ship of stage.ships) {
    if (ship.state === 'open' && ship.type.move) {
      let step = (ship.speed * ship.type.move(ship.ageTicks).speedPercent) / (100 * slowdown);
      // Time that goes into a filler must not make a known word look forgotten.
      if (isCopying && ship.question.clue) step /= 2;
      if (stage.upgrades.length > 0) step = upgradedStep(stage, ship, step);
      ship.descent = Math.min(Math.max(0, ship.descent + Math.round(step)), limit);
      if (world.tick % slowdown === 0 || !isSlowed(stage)) ship.ageTicks += 1;
    }
    steer(stage, ship);
    if (ship.state === 'open' && ship.descent === FULL_DESCENT) miss(stage, ship, 'landed');
  }
}

function isCopyingFiller({ world, ships }: Stage): boolean {
  for (const ship of ships) {
    if (!ship.isFiller || ship.tracers === 0) continue;
    const typed = foldAnswer(world.text);
    if (typed !== '' && beginsWith(ship, typed)) return true;
  }
  return false;
}

function upgradedStep(stage: Stage, ship: Ship, plainStep: number): number {
  let step = plainStep;
  withUpgrades(
    stage,
    (upgrade, context) => (step *= (upgrade.speedPercent?.(context, ship) ?? 100) / 100),
  );
  return step;
}

function steer({ world }: Stage, { type, plates, lane, topPx, descent, ageTicks }: Ship): void {
  const { Position, Velocity } = world.components;
  const yPx = topPx + (((type.post?.[1] ?? FLOOR_PX) - topPx) * descent) / FULL_DESCENT;
  const middlePx = lane.middlePx + (type.move?.(ageTicks).swayPx ?? 0);
  for (const { entity, offsetPx } of plates) {
    const x = Math.round((middlePx + offsetPx) * UNITS_PER_PX) - Position.x[entity]!;
    const y = Math.round(yPx * UNITS_PER_PX) - Position.y[entity]!;
    setVector(Velocity, entity, x, Math.max(y, -RISE));
  }
}
