import { Clock } from '../../api/platform/clock';
import type { AppOptions } from './app';
import { Player } from './browser';
import { eventually } from './eventually';

/** A room's pages and its server share the real time, because no one page can move the others' clocks. */
export const IN_REAL_TIME: AppOptions = {
  override: (builder) => builder.overrideProvider(Clock).useValue(new Clock()),
};

export function openLive(url: string, options = {}) {
  return Player.open(url, {
    realTime: true,
    settings: { quality: 'lightest', muted: true },
    ...options,
  });
}

/** The page must be Live's first. `selects` maps a select's label to an option's text. Gives the room's code. */
export async function createRoom(
  host: Player,
  game?: string,
  selects: Record<string, string> = {},
) {
  await host.button('Host a game').click();
  await chooseGame(host, game, selects);
  await host.button('Create room').click();
  return host.page.getByLabel('Room code').innerText();
}

export async function chooseGame(
  { page }: Player,
  game?: string,
  selects: Record<string, string> = {},
) {
  if (game) await page.getByRole('radio', { name: new RegExp(`^${game}`) }).check();
  for (const [name, label] of Object.entries(selects))
    await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
}

/** The page must be at a room's address. */
export async function joinRoom(player: Player, name: string) {
  await player.nameField.fill(name);
  await player.button('Join').click();
  await player.button('Join').waitFor({ state: 'detached' });
}

/** Types the most urgent ship's word. `answerOf` gives a hidden one from its clue. */
export async function shootShip(player: Player, answerOf?: (clue: string) => string) {
  const { page } = player;
  await player.field.waitFor();
  await page.waitForFunction(() => {
    const { paused, words } = window.cybertyper.snapshot();
    return !paused && words.some(({ targeted }) => !targeted);
  });
  const { words, score } = await player.snapshot();
  const { text } = words.find(({ targeted }) => !targeted);
  await page.keyboard.type(text || answerOf(await page.locator('.arena > .spoken').textContent()));
  await page.keyboard.press('Enter');
  const after = (await player.snapshot()).score;
  expect(after).toBeGreaterThan(score);
  return after;
}

export function expectOnBoard({ page }: Player, name: string, score: number) {
  const row = page
    .getByRole('table', { name: 'Live board' })
    .getByRole('row')
    .filter({ has: page.getByText(name, { exact: true }) });
  return eventually(async () =>
    expect((await row.getByRole('cell').last().innerText()).replace(/\D/g, '')).toBe(String(score)),
  );
}
