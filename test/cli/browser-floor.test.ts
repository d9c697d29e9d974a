import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { findLackingBrowser } from '../../scripts/lib/browser-floor';
import { ROOT } from '../support/files';

// These tests check that the built page, with its libraries, works in the oldest supported
// browsers. An ESLint rule checks our own source more closely.

const ASSETS = join(ROOT, 'dist/web/assets');

/** These features are only decoration, so a browser that lacks them loses no function. */
const DECORATIONS = /field-sizing|scrollbar-(color|width)| -(webkit|moz)-/;

function built(ending: string) {
  const files = readdirSync(ASSETS).filter((name) => name.endsWith(ending));
  return files.map((name) => readFileSync(join(ASSETS, name), 'utf8')).join('\n');
}

test('the data knows what Chrome 109 and Firefox 115 lack', () => {
  expect(findLackingBrowser(['css', 'selectors', 'has'])).toBe('firefox 115');
  expect(findLackingBrowser(['javascript', 'builtins', 'Array', 'toSorted'])).toBe('chrome 109');
  expect(findLackingBrowser(['css', 'selectors', 'is'])).toBeUndefined();
});

test('the style sheets use nothing that the oldest browsers lack', () => {
  const used = new Set<string>();
  const namesIn = (text: string, pattern: RegExp) =>
    [...text.matchAll(pattern)].map(([, name]) => name);
  postcss.parse(built('.css')).walk((node) => {
    if (node.type === 'atrule') used.add(`at-rules ${node.name}`);
    if (node.type === 'rule') {
      for (const name of namesIn(node.selector, /:([\w-]+)/g)) used.add(`selectors ${name}`);
      if (node.parent.type === 'rule') used.add('selectors nesting');
    }
    if (node.type === 'decl' && node.parent['name'] === 'page')
      used.add(`at-rules page ${node.prop}`);
    else if (node.type === 'decl') {
      used.add(`properties ${node.prop}`).add(`properties ${node.prop} ${node.value}`);
      for (const name of namesIn(node.value, /([\w-]+)\(/g)) {
        used.add(`types ${name}`).add(`types color ${name}`);
      }
      for (const unit of namesIn(node.value, /\d([a-z]+)\b/g)) used.add(`types length ${unit}`);
    }
  });
  expect(used).toContain('properties display grid');
  const lacked = [...used].filter((feature) => findLackingBrowser(['css', ...feature.split(' ')]));
  expect(lacked.filter((feature) => !DECORATIONS.test(feature))).toEqual([]);
});

test('no script calls the newer methods of arrays, objects and promises', () => {
  const calls =
    /\.(toSorted|toReversed|toSpliced|fromAsync|withResolvers)\(|(Object|Map)\.groupBy/g;
  expect(built('.js').match(calls)).toBeNull();
});
