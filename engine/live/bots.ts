import { Random } from '../core/random';
import { TICKS_PER_MINUTE, TICKS_PER_SECOND } from '../core/tick';
import { CHARACTERS_PER_WORD } from '../field';
import type { RoundSetup } from './rules';
import { ScoreKeeper, type Standing } from './score';

const WPM = [12, 35] as const;
const KNOWN_PERCENT = [55, 90] as const;
const COPIED_PERCENT = [85, 98] as const;
const SLIP_PERCENT = 20;

/**
 * A bot has no field. Its answers are drawn from the round's seed and scored like anybody's, so
 * every instance gives it the same standing, and none has to run it.
 */
export function botStanding(
  { seed, words, clue, scoring }: RoundSetup,
  seatId: number,
  lastTick: number,
): Standing {
  const random = new Random(seed ^ Math.imul(seatId, 0x9e3779b1));
  const keeper = new ScoreKeeper(scoring);
  const keyTicks = Math.round(TICKS_PER_MINUTE / (CHARACTERS_PER_WORD * random.int(...WPM)));
  const [least, most] = clue === 'copy' ? COPIED_PERCENT : KNOWN_PERCENT;
  const rightPercent = random.int(least, most);
  for (let tick = 0; ;) {
    const word = random.int(0, words.length - 1);
    const letters = words[word]!.text.length;
    tick += (letters + 1) * keyTicks + random.int(1, clue === 'copy' ? 1 : 3) * TICKS_PER_SECOND;
    if (tick > lastTick) return { ...keeper.standing(lastTick), hardWords: [] };
    if (random.int(1, 100) > rightPercent) keeper.miss({ word, letters, tick });
    else keeper.hit({ word, letters, tick }, random.int(1, 100) > SLIP_PERCENT ? 'clean' : 'slip');
  }
}
