import { readFileSync } from 'node:fs';
import { answerDialog, waitForSyncState } from './account-pages';
import { PASSWORD } from './accounts';
import type { Player } from './browser';

export function shows({ page }: Player, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}

/** The page must show the form for a card. */
export async function signInWithCard(player: Player, passphrase: string) {
  await player.page.getByLabel('The secret words on your card').fill(passphrase);
  await player.page.keyboard.press('Enter');
  await waitForSyncState(player, 'Synced');
}

/** The page must show the sign-in forms of Classes. */
export async function signInAsTeacher(player: Player, name: string) {
  await player.page.getByLabel('Your name').fill(name);
  await player.page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await player.button('Sign in').click();
  await waitForSyncState(player, 'Synced');
}

/** Gives the text box of the question that has this clue. */
export function answerBox({ page }: Player, clue: string) {
  return page.getByRole('textbox', { name: new RegExp(`\\b${clue}$`) });
}

export async function startTest(player: Player) {
  await player.link('Open the test').click();
  await player.button('Start the test').click();
  await player.page.getByRole('timer').waitFor();
}

export async function handIn(player: Player) {
  await player.button('Hand in').click();
  await answerDialog(player, 'Hand in');
  await shows(player, 'has been handed in');
}

export async function download(player: Player, button: string) {
  const [file] = await Promise.all([
    player.page.waitForEvent('download'),
    player.button(button).click(),
  ]);
  return readFileSync(await file.path());
}
