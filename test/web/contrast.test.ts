import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/files';

// axe-core cannot judge text over a gradient or on a canvas, so the tokens are checked here too.

const css = readFileSync(join(ROOT, 'web', 'ui', 'tokens.css'), 'utf8');
const coloursIn = (text: string) =>
  Object.fromEntries([...text.matchAll(/--(\w+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]));
const blockOf = (selector: string) => coloursIn(css.split(`:root${selector} {`)[1].split('}')[0]);
const HIGH = "[data-contrast='high']";
const LIGHT = "[data-theme='light']";
const [normal, high, light, both] = ['', HIGH, LIGHT, LIGHT + HIGH].map(blockOf);

function luminance(hex: string) {
  const [red, green, blue] = hex.match(/../g).map((pair) => {
    const value = parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each([
  ['normal', normal],
  ['high', { ...normal, ...high }],
  ['the light theme and normal', { ...normal, ...light }],
  ['the light theme and high', { ...normal, ...high, ...light, ...both }],
])('in %s contrast', (_, colours) => {
  const ratio = (...pair: string[]) => {
    const levels = pair.map((name) => luminance(colours[name]) + 0.05);
    return Math.max(...levels) / Math.min(...levels);
  };

  test.each(['ink', 'dim', 'cyan', 'pink', 'amber', 'green', 'red'])('%s text meets AA', (ink) => {
    expect(Math.min(ratio(ink, 'night'), ratio(ink, 'panel'))).toBeGreaterThanOrEqual(4.5);
  });

  test("a button's text meets AA, and a control's edge has 3 to 1", () => {
    expect(Math.min(ratio('ink', 'raised'), ratio('dim', 'raised'))).toBeGreaterThanOrEqual(4.5);
    expect(Math.min(ratio('edge', 'panel'), ratio('violet', 'night'))).toBeGreaterThanOrEqual(3);
  });
});
