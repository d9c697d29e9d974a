import { addEntity } from 'bitecs';
import { setVector } from '../../core/components';
import { FIELD_WIDTH_PX, LANDING_Y_PX, UNITS_PER_PX, WORD_HEIGHT_PX } from '../constants';
import type { QueuedWord } from '../word-queue';
import { type FieldWorld, refreshQueries } from '../world';

const WORD_HEIGHT = WORD_HEIGHT_PX * UNITS_PER_PX;
const LANDING_Y = LANDING_Y_PX * UNITS_PER_PX;

/** Puts the queue's next word on the top edge when one is due. It waits while there is no room. */
export function spawnSystem(world: FieldWorld): void {
  if (world.tick < world.nextSpawnTick) return;
  const { Word } = world.components;
  const { queue, pacer } = world.ruleset;
  const { words } = world;
  const next = queue.peek(new Set(words.map((word) => Word.queued[word]!.key)));

  if (next) {
    const speed = pacer.speedOf(next);
    const obstacles = words.filter((word) => isInTheWay(world, word, speed));
    const xPx = choosePlacePx(world, obstacles, next.widthPx);
    if (xPx === undefined) return;
    addWord(world, next, { x: xPx, y: 0 }, speed);
    queue.advance();
  }
  world.nextSpawnTick = world.tick + pacer.ticksAfter(next);
}

/** Puts a word on the field with its top left corner at a place in pixels, and gives its entity. */
export function addWord(
  world: FieldWorld,
  queued: QueuedWord,
  place: { x: number; y: number },
  speed: number,
): number {
  const { Position, Velocity, Word } = world.components;
  const word = addEntity(world, Position, Velocity, Word);
  setVector(Position, word, place.x * UNITS_PER_PX, place.y * UNITS_PER_PX);
  // The word rests until the velocity system runs, so that it ends its first tick where it began.
  setVector(Velocity, word, 0, 0);
  Word.queued[word] = queued;
  Word.speed[word] = speed;
  Word.targeted[word] = false;
  Word.serial[word] = world.nextSerial++;
  refreshQueries(world);
  return word;
}

/** Says whether a new word of this speed, placed above `word`, would touch it before it lands. */
function isInTheWay(world: FieldWorld, word: number, speed: number): boolean {
  const { Position, Word } = world.components;
  const y = Position.y[word]!;
  return y < WORD_HEIGHT || speed * (LANDING_Y - y) > Word.speed[word]! * (LANDING_Y - WORD_HEIGHT);
}

/** Chooses an x at which a new word is clear of the obstacles, if there is one. */
function choosePlacePx(
  world: FieldWorld,
  obstacles: readonly number[],
  widthPx: number,
): number | undefined {
  const { random } = world.ruleset;
  if (obstacles.length === 0) return random.int(0, FIELD_WIDTH_PX - widthPx);
  const { Position, Word } = world.components;
  const taken = obstacles.map((word) => {
    const left = Position.x[word]! / UNITS_PER_PX;
    return { left, right: left + Word.queued[word]!.widthPx };
  });

  const places: number[] = [];
  for (let x = 0; x + widthPx <= FIELD_WIDTH_PX; x++) {
    if (taken.every(({ left, right }) => x + widthPx <= left || x >= right)) places.push(x);
  }
  return places.length > 0 ? random.pick(places) : undefined;
}
