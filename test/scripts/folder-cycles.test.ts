import { findFolderCycles } from '../../scripts/lib/folder-cycles';

const cyclesIn = (...lines: string[]) =>
  findFolderCycles(lines.map((line) => line.split(' -> ') as [string, string]));

test.each([
  [['web/a/1.ts -> web/b/2.ts', 'web/b/3.ts -> web/a/4.ts']],
  [['web/a/1.ts -> web/b/deep/2.ts', 'web/b/other/3.ts -> web/a/4.ts']],
  [['api/a/x/1.ts -> api/a/y/2.ts', 'api/a/y/3.ts -> api/a/x/4.ts']],
  [['a/1.ts -> b/2.ts', 'b/3.ts -> c/4.ts', 'c/5.ts -> a/6.ts']],
])('%j is a cycle, and each of its imports is named', (lines) => {
  expect(cyclesIn(...lines)).toEqual([lines]);
});

test.each([
  [['a/1.ts -> b/2.ts', 'a/1.ts -> c/3.ts', 'b/2.ts -> c/3.ts']],
  [['a/index.ts -> a/part/1.ts', 'a/part/1.ts -> a/shared.ts']],
  [['a/1.ts -> a/2.ts']],
])('%j is no cycle', (lines) => {
  expect(cyclesIn(...lines)).toEqual([]);
});
