import type { Player } from './browser';

// These helpers use Study's pages with the keyboard alone.

/** Presses Tab until the control of that name has the focus. */
export async function tabTo({ page }: Player, role: string, name: string | RegExp) {
  const control = page.getByRole(role as 'link', { name, exact: true }).last();
  await control.waitFor();
  for (let presses = 0; presses < 150; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach the ${role} ${name}.`);
}

export async function activate(player: Player, role: 'link' | 'button', name: string | RegExp) {
  await tabTo(player, role, name);
  await player.page.keyboard.press('Enter');
}

export async function optionsOf({ page }: Player) {
  await page.locator('.runner .option').first().waitFor();
  return page.locator('.runner .option .said').allInnerTexts();
}

/** Chooses the option with this text by pressing its digit. */
export async function choose(player: Player, option: string) {
  const options = await optionsOf(player);
  expect(options).toContain(option);
  await player.page.keyboard.press(String(options.indexOf(option) + 1));
}

/**
 * Answers questions made by `questionOf`, rightly for each + and wrongly for each -, and presses
 * Enter after each.
 */
export async function answerAll(player: Player, verdicts: string) {
  for (const verdict of verdicts) {
    await choose(player, verdict === '+' ? 'right' : 'wrong');
    await player.page.keyboard.press('Enter');
  }
}

export function shows({ page }: Player, text: string | RegExp) {
  return page.getByRole('main').getByText(text).first().waitFor();
}

export async function beginExam(player: Player) {
  await activate(player, 'link', /^Exam/);
  await activate(player, 'button', 'Begin the exam');
  await player.page.getByRole('timer').waitFor();
}

export const heading = ({ page }: Player, name: string) =>
  page.getByRole('heading', { name, exact: true }).waitFor();

export const questionText = ({ page }: Player) => page.locator('.runner h3').innerText();
