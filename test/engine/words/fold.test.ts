import { foldToPlain, foldTyped } from '../../../engine/words/fold';
import { normaliseWord } from '../../../engine/words/normalise';

test.each([
  ['FİSH', 'fish'],
  ['fısh', 'fish'],
  ['well\u2011known', 'well-known'],
  ['well–known', 'well-known'],
  ['well—known', 'well-known'],
  ['don´t', "don't"],
  [normaliseWord('don´t'), "don't"],
  ['Oʻz', "o'z"],
  [' ice\u00a0 cream ', 'ice cream'],
  ['ＣＡＴ', 'cat'],
  ['RE\u0301SUME\u0301', 'résumé'],
  ['οδος', 'οδοσ'],
])('%j folds to %j', (typed, folded) => {
  expect(foldTyped(typed)).toBe(folded);
});

test('Turkish text keeps its two letters i apart', () => {
  expect(foldTyped('IŞIK ÇELTİK', 'tr')).toBe('ışık çeltik');
});

test('plain letters lose their accents, but й is a letter of its own', () => {
  expect(foldToPlain('ÇELTİK ışığı résumé Ёлка йод')).toBe('celtik isigi resume елка йод');
});
