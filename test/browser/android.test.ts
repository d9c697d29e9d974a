import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';
import { useApp } from '../support/app';
import { Player } from '../support/browser';
import { shows } from '../support/class-pages';
import { newClass } from '../support/classes';
import { ROOT } from '../support/files';

const app = useApp();
const folder = mkdtempSync(join(tmpdir(), 'cybertyper-android-'));
let shell: Server;
let url: string;

beforeAll(async () => {
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', 'android/page', '--outDir', folder], {
    cwd: ROOT,
    stdio: 'pipe',
  });
  await new Promise(
    (done) => (shell = express().use(express.static(folder)).listen(0, '127.0.0.1', done)),
  );
  url = `http://127.0.0.1:${shell.address()['port']}/`;
});

afterAll(() => {
  shell.close();
  rmSync(folder, { recursive: true });
});

async function submit({ page }: Player, text: string) {
  await page.getByRole('textbox').fill(text);
  await page.getByRole('button').click();
}

test("the app's page names a wrong address, opens the right one, and then asks no more", async () => {
  const player = await Player.open(url, { realTime: true });
  await submit(player, 'javascript://alert(1)');
  await shows(player, 'That is not an address');
  await submit(player, url);
  await shows(player, 'No CyberTyper server answers there');
  await submit(player, ` ${new URL(app.url).host}/clas `);
  await player.nameField.waitFor();
  await player.page.goBack();
  await player.button('Open').waitFor();
  expect(await player.page.getByRole('textbox').inputValue()).toBe(app.origin);
  await (await player.openTab(url)).nameField.waitFor();
});

test("a card's link signs its pupil in, and its passphrase is not kept", async () => {
  const [{ passphrase }] = await (await newClass(app)).addPupils('Ali');
  const player = await Player.open(url, { realTime: true, device: { locale: 'ru-RU' } });
  await shows(player, 'Введите адрес');
  const secret = passphrase.replaceAll(' ', '-');
  await submit(player, `${app.url}classes/card#${secret}`);
  await shows(player, 'Ali');
  expect(await player.stored()).not.toContain(secret);
});
