import { addEntity } from 'bitecs';
import { setVector } from '../../core/components';
import {
  BOLT_PX_PER_TICK,
  LANDING_Y_PX,
  TURRET_X_PX,
  TURRET_Y_PX,
  UNITS_PER_PX,
  WORD_HEIGHT_PX,
} from '../constants';
import { scoreHit } from '../scoring';
import { type FieldWorld, positionPx, refreshQueries, removeEntities } from '../world';

export function fireAt(world: FieldWorld, word: number): void {
  const { Position, Velocity, Projectile, Word } = world.components;
  const bolt = addEntity(world, Position, Velocity, Projectile);
  setVector(Position, bolt, TURRET_X_PX * UNITS_PER_PX, TURRET_Y_PX * UNITS_PER_PX);
  Projectile.target[bolt] = word;
  Projectile.serial[bolt] = world.nextSerial++;
  refreshQueries(world);
  Word.targeted[word] = true;

  const { x, y } = offsetToTarget(world, bolt);
  const reach = Math.max(Math.abs(x), Math.abs(y));
  const flightTicks = Math.ceil(reach / (BOLT_PX_PER_TICK * UNITS_PER_PX));
  // Near the floor a bolt flies faster, so that it arrives before its word lands.
  const drop = LANDING_Y_PX * UNITS_PER_PX - Position.y[word]!;
  const ticksToFloor = Math.ceil(drop / Word.speed[word]!);
  Projectile.ticksLeft[bolt] = Math.max(1, Math.min(flightTicks, ticksToFloor));

  steer(world, bolt);
  world.events.push({ type: 'fired', text: Word.queued[word]!.word, ...positionPx(world, word) });
}

/** Shatters each word that its bolt has reached, and turns the other bolts towards theirs. */
export function projectileSystem(world: FieldWorld): void {
  const { Projectile } = world.components;
  for (const bolt of world.bolts) {
    Projectile.ticksLeft[bolt]! -= 1;
    // In a late wave a word falls more than its own height in a tick, and would never be touched.
    if (Projectile.ticksLeft[bolt] === 0 || touchesTarget(world, bolt)) land(world, bolt);
    else steer(world, bolt);
  }
}

export function landAllBolts(world: FieldWorld): void {
  for (const bolt of world.bolts) land(world, bolt);
}

/** Gives the offset from a bolt to the current centre of its word. */
function offsetToTarget(world: FieldWorld, bolt: number): { x: number; y: number } {
  const { Position, Projectile, Word } = world.components;
  const word = Projectile.target[bolt]!;
  return {
    x: Position.x[word]! + (Word.queued[word]!.widthPx * UNITS_PER_PX) / 2 - Position.x[bolt]!,
    y: Position.y[word]! + (WORD_HEIGHT_PX * UNITS_PER_PX) / 2 - Position.y[bolt]!,
  };
}

/** A bolt covers an equal share of the distance in each tick, so its last step ends in the word. */
function steer(world: FieldWorld, bolt: number): void {
  const { Velocity, Projectile } = world.components;
  const { x, y } = offsetToTarget(world, bolt);
  const ticksLeft = Projectile.ticksLeft[bolt]!;
  setVector(Velocity, bolt, Math.trunc(x / ticksLeft), Math.trunc(y / ticksLeft));
}

function touchesTarget(world: FieldWorld, bolt: number): boolean {
  const { Projectile, Word } = world.components;
  const { widthPx } = Word.queued[Projectile.target[bolt]!]!;
  const { x, y } = offsetToTarget(world, bolt);
  return (
    2 * Math.abs(x) <= widthPx * UNITS_PER_PX && 2 * Math.abs(y) <= WORD_HEIGHT_PX * UNITS_PER_PX
  );
}

function land(world: FieldWorld, bolt: number): void {
  const { Projectile, Word } = world.components;
  const word = Projectile.target[bolt]!;
  const queued = Word.queued[word]!;
  const gained = scoreHit(world, queued);
  const place = positionPx(world, word);
  world.ruleset.pacer.onHit?.(queued, place.y);
  world.events.push({ type: 'hit', text: queued.word, gained, ...place });
  removeEntities(world, [bolt, word]);
}
