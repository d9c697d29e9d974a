import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '..', '..');

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that goes when the test file ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'cybertyper-test-'));
  folders.push(folder);
  return folder;
}

export function wordsFile(content: unknown) {
  const file = join(tempFolder(), 'words.json');
  writeFileSync(file, JSON.stringify(content));
  return file;
}

export function fixture(name: string) {
  return join(ROOT, 'test', 'formats', 'fixtures', name);
}
