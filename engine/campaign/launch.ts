import { characters } from '../core/text';
import { TICKS_PER_SECOND } from '../core/tick';
import { wordWidthPx } from '../field/constants';
import { addWord } from '../field/systems/spawn';
import { foldAnswer } from '../memory/judge-answer';
import { factsOf } from './actions';
import { PLATE_GAP_PX, widthOfPlates } from './lanes';
import { slackPercent } from './rush';
import { FULL_DESCENT, type Lane, type Order, type Plate, type Question, type Ship } from './ship';
import { ENEMIES } from './ships';
import { type Stage, waitingShips, workTicks } from './stage';

/** A ship appears with its plate at this y, which leaves room above it for its hull. */
const TOP_PX = 108;
const TOP_UNDER_BOSS_PX = 240;
/** A ship that is not a filler gets this much more time. */
const SPARE_TICKS = 45;
/** The player gets this much more time to read how a new kind of ship works. */
const INTRODUCTION_TICKS = 10 * TICKS_PER_SECOND;

export function needsIntroduction(stage: Stage, { type }: Order): boolean {
  return !stage.knownShips.has(type.kind) && ENEMIES.some(({ kind }) => kind === type.kind);
}

export function backlogTicks(stage: Stage): number {
  return waitingShips(stage).reduce((sum, ship) => sum + workTicks(stage, ship), 0);
}

export function launch(stage: Stage, order: Order, question: Question, lane: Lane): void {
  const { type } = order;
  const isIntroduced = needsIntroduction(stage, order);
  const neededTicks = backlogTicks(stage) + workTicks(stage, order);
  const fallTicks =
    (neededTicks * slackPercent(stage, order)) / 100 +
    (isIntroduced ? INTRODUCTION_TICKS : order.isFiller ? 0 : SPARE_TICKS);
  const topPx = type.post?.[0] ?? (stage.setup.mode === 'boss' ? TOP_UNDER_BOSS_PX : TOP_PX);
  // Every field is named, so that all ships have one shape. Spreading the order would make each tick much slower.
  const ship: Ship = {
    type,
    word: order.word,
    decoys: order.decoys,
    form: order.form,
    isFiller: order.isFiller,
    question,
    plates: addPlates(stage, order, question, { x: lane.middlePx, y: topPx }),
    lane,
    topPx,
    speed: Math.ceil(FULL_DESCENT / fallTicks),
    descent: 0,
    ageTicks: 0,
    heldUntilTick: 0,
    shown: lettersShown(question),
    help: question.help ?? 'none',
    tracers: 0,
    hints: 0,
    hasHadSecondTry: false,
    state: 'open',
    ending: undefined,
  };
  stage.ships.push(ship);
  if (isIntroduced) {
    stage.introduced = ship;
    stage.knownShips.add(type.kind);
  }
  stage.events.push({ type: 'launched', ...factsOf(stage, ship) });
}

function addPlates(
  { world }: Stage,
  { word, decoys = [] }: Order,
  { answers }: Question,
  middle: { x: number; y: number },
): Plate[] {
  const [answer] = answers as [string];
  const texts = world.ruleset.random.shuffle([answer, ...decoys]);
  let offsetPx = -Math.floor(widthOfPlates(texts) / 2);
  const plates = texts.map((text): Plate => {
    const queued = {
      word: text,
      points: word.points,
      key: foldAnswer(text),
      widthPx: wordWidthPx(text),
    };
    // The field's own speed is used only to time a bolt, since the stage moves its ships itself.
    const entity = addWord(world, queued, { x: middle.x + offsetPx, y: middle.y }, 1);
    const { points, key, widthPx } = queued;
    const plate = {
      word: text,
      points,
      key,
      widthPx,
      entity,
      id: world.components.Word.serial[entity]!,
      offsetPx,
    };
    offsetPx += queued.widthPx + PLATE_GAP_PX;
    return plate;
  });
  return plates.sort((a, b) => Number(b.word === answer) - Number(a.word === answer));
}

/** A Shield shows every second letter. Spaces and marks are always shown, unless there is nothing else. */
function lettersShown({ answers, letters }: Question): boolean[] {
  const all = characters(answers[0]!);
  const shown = all.map(
    (letter, place) =>
      letters === 'all' || " -'.,!?".includes(letter) || (letters === 'some' && place % 2 === 0),
  );
  return letters !== 'all' && shown.every(Boolean) ? all.map(() => false) : shown;
}
