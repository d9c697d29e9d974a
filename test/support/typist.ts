import type { Player } from './browser';

const WORD_MS = 250;

/** As `hit`, but time passes within the word. The server refuses ten words in a row typed in none. */
export async function hitAtHumanPace(player: Player) {
  const { words } = await player.until((state) => state.words.some((word) => !word.targeted));
  const word = words.find(({ targeted }) => !targeted);
  await player.page.keyboard.type(word.text);
  await player.wait(WORD_MS);
  await player.page.keyboard.press('Enter');
  await player.until(({ shots }) => shots.length === 0, 100);
  return word;
}

/** Ends a run with a score of 0. At 0:00 it would not be recorded. */
export async function endAfterASecond(player: Player) {
  await player.wait(1000);
  await player.endRun();
}
