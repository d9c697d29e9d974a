import { TICKS_PER_SECOND } from '../../core/tick';
import { foldAnswer } from '../../memory/judge-answer';
import { nextFiller } from '../fillers';
import { findLane } from '../lanes';
import { backlogTicks, launch, needsIntroduction } from '../launch';
import type { Order, Question, Ship } from '../ship';
import { CLOAK, DRONE, ECHO } from '../ships';
import { isSlowed, type Stage, workTicks } from '../stage';

const MAX_HIDDEN_WORDS = 2;
/** A wave's orders are spread over this time. A slow typist is always behind, and so gets no fillers. */
const WAVE_TICKS = 46 * TICKS_PER_SECOND;
const MAX_LAUNCH_GAP_TICKS = 2 * TICKS_PER_SECOND;
/** One more ship shares the field from each of these speeds on. */
const CROWDING_WPM = [0, 0, 18, 45];

/** Launches the next ship of the briefing or the wave, when the field has room for it. */
export function waveSystem(stage: Stage): void {
  const { phase } = stage;
  if (phase !== 'briefing' && phase !== 'wave') return;
  const orders = stage.orders[stage.wave]!;
  if (orders.length === 0 || !hasRoom(stage)) return;
  const filler = phase === 'wave' && isAheadOfPlan(stage) ? nextFiller(stage) : undefined;
  if (!tryToLaunch(stage, filler ?? withSoundAsItIs(stage, orders[0]!)) || filler) return;
  orders.shift();
  stage.launched += 1;
}

/** Launches a ship if it fits beside the others, and says whether it did. */
export function tryToLaunch(stage: Stage, order: Order): boolean {
  const question = order.type.ask(order);
  const lane = mayJoin(stage, order, question) ? findLane(stage, order, question) : undefined;
  const gapTicks = lane
    ? Math.min(workTicks(stage, order) / 4, MAX_LAUNCH_GAP_TICKS)
    : TICKS_PER_SECOND / 4;
  stage.nextLaunchTick = stage.world.tick + Math.floor(gapTicks);
  if (lane) launch(stage, order, question, lane);
  return lane !== undefined;
}

export function hasRoom(stage: Stage): boolean {
  const { world, phase, setup, pace, ships } = stage;
  if (ships.length === 0) return true;
  if (phase === 'briefing' || setup.mode === 'lesson' || stage.introduced || isSlowed(stage))
    return false;
  if (world.tick < stage.nextLaunchTick) return false;
  const waiting = ships.reduce((count, { state }) => count + Number(state !== 'answered'), 0);
  return pace.wpm >= (CROWDING_WPM[waiting] ?? Infinity);
}

function isAheadOfPlan(stage: Stage): boolean {
  const { world, launched, orders, wave, pace } = stage;
  const plannedTicks = (launched * WAVE_TICKS) / Math.max(1, launched + orders[wave]!.length - 1);
  const busyTicks =
    world.tick - stage.phaseStartTick + backlogTicks(stage) + pace.ticksToType('filler');
  return busyTicks < plannedTicks;
}

function withSoundAsItIs({ isSoundOn }: Stage, order: Order): Order {
  return order.type === ECHO && !isSoundOn
    ? { ...order, type: order.word.clue ? CLOAK : DRONE }
    : order;
}

/** A ship waits while it would share a word with one on the field, or either would give the other's answer away. */
function mayJoin(stage: Stage, order: Order, question: Question): boolean {
  const { ships } = stage;
  if (needsIntroduction(stage, order)) return ships.length === 0;
  const newcomer = { decoys: order.decoys, question };
  const hiddenPlaces = [...ships, order].reduce((sum, { type }) => sum + type.hiddenPlaces, 0);
  return (
    hiddenPlaces <= MAX_HIDDEN_WORDS &&
    ships.every(
      (ship) => ship.word !== order.word && !clashes(ship, newcomer) && !clashes(newcomer, ship),
    )
  );
}

type Asking = Pick<Ship, 'decoys' | 'question'>;

function clashes({ question }: Asking, other: Asking): boolean {
  const keys = question.answers.map(foldAnswer);
  const plates = [...other.question.answers, ...(other.decoys ?? [])];
  if (plates.some((text) => keys.includes(foldAnswer(text)))) return true;
  const spaced = (text: string): string => ` ${foldAnswer(text).replace(/[^a-z0-9']+/g, ' ')} `;
  const written = spaced([...plates, other.question.caption, other.question.sentence].join(' '));
  return question.clue !== undefined && keys.some((key) => written.includes(spaced(key)));
}
