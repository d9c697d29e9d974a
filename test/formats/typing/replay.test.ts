import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { FormatError } from '../../../formats/format-error';
import { readReplay } from '../../../formats/typing/replay';
import { goldenReplays } from '../../support/files';

const GOLDEN = goldenReplays();
const TEXT = readFileSync(GOLDEN.find(({ name }) => name.startsWith('defeat')).file, 'utf8');
const REPLAY = JSON.parse(TEXT);
const readWith = (change: object) =>
  readReplay(Buffer.from(JSON.stringify({ ...REPLAY, ...change })));

test.each(GOLDEN)('$name gives its recorded result', ({ file, result }) => {
  expect(readReplay(readFileSync(file)).result).toEqual(result);
});

test('a replay may have been saved again by an editor, and may have more fields', () => {
  const { result } = readWith({ note: 'my best' });
  const spaced = `\ufeff${JSON.stringify(REPLAY, null, 2).replaceAll('\n', '\r\n')}`;
  expect(readReplay(Buffer.from(spaced)).result).toEqual(result);
  expect(readReplay(Buffer.from(spaced, 'utf16le')).result).toEqual(result);
});

test.each([
  [{ format: 'other' }, 'not a CyberTyper replay'],
  [{ version: 2 }, '"version" must be one that this release knows: 1'],
  [{ rulesVersion: 99 }, '"rulesVersion" must be one that this release knows'],
  [{ level: '2' }, '"level" must be'],
  [{ playerName: 'a\u001b[2J' }, '"playerName" must be a name'],
  [{ createdAt: '2026-13-01T00:00:00Z' }, '"createdAt" must be a time'],
  [{ deck: [] }, '"deck" must be a list of 1 to 1000 words'],
  [{ deck: [{ word: 'cat', points: 1 }, { word: 'dog' }] }, 'in deck entry 2, "points" must be'],
  [
    { score: REPLAY.score + 1 },
    `its score is ${REPLAY.score + 1}, but its log gives ${REPLAY.score}`,
  ],
  [{ maxCombo: 999 }, 'its maxCombo is 999'],
  [{ log: REPLAY.log.slice(0, 3) }, 'its log is cut short'],
])('a replay with %j is refused with the cause', (change, cause) => {
  expect(() => readWith(change)).toThrow(cause);
});

test('a file past the limit is refused by its size', () => {
  expect(() => readReplay(new Uint8Array(25 * 1024 * 1024 + 1))).toThrow('larger than 25 MB');
});

test('any value in any field gives a result or a named fault', () => {
  const inDeck = fc
    .tuple(fc.constantFrom('word', 'points', 'meaning', 'translations'), fc.jsonValue())
    .map(([key, value]) => ({
      deck: [{ ...REPLAY.deck[0], [key]: value }, ...REPLAY.deck.slice(1)],
    }));
  const atTop = fc.dictionary(fc.constantFrom(...Object.keys(REPLAY)), fc.jsonValue(), {
    maxKeys: 1,
  });
  fc.assert(
    fc.property(fc.oneof(atTop, inDeck), (change) => {
      try {
        expect(readWith(change).result.ticks).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
      }
    }),
    { numRuns: 300 },
  );
});
