import fc from 'fast-check';
import { Random } from '../../engine/core/random';
import { legalMoves, playMatch } from '../../engine/duel';
import { choicesIn, intentOf } from '../../web/duel/play/choices';
import { Wardrobe } from '../../web/duel/play/wardrobe';
import { setupOf } from '../support/duel';

test('the choices that wear words lead to every legal move, and to no other', () => {
  for (const seed of [1, 2, 3, 4]) {
    for (const { duel } of playMatch(setupOf(seed), { 1: 'random', 2: 'easy' })) {
      const [reached, seen] = [new Set<string>(), new Set<string>()];
      // Equal cards are one choice.
      const nameOf = (move) =>
        JSON.stringify({
          ...move,
          handIdx: { ...duel.sides[duel.turn].hand[move.handIdx], id: 0 },
        });
      const follow = (actor) => {
        if (seen.has(JSON.stringify(actor))) return;
        seen.add(JSON.stringify(actor));
        for (const key of choicesIn(duel, actor)) {
          const intent = intentOf(duel, actor, key);
          if (intent.move) reached.add(nameOf(intent.move));
          else follow(intent.actor);
        }
      };
      follow(undefined);
      expect(reached).toEqual(new Set(legalMoves(duel).map(nameOf)));
    }
  }
});

const entryOf = (word: string) => ({ word, level: 1 as const, points: 1 });

test('whatever the bank, every choice gets a word that begins no other', () => {
  const steps = fc.array(fc.uniqueArray(fc.nat(40).map(String), { maxLength: 33, size: 'max' }));
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.stringMatching(/^[abc]{1,4}$/), { size: 'medium' }),
      steps,
      (bank, keyLists) => {
        const wardrobe = new Wardrobe(bank.map(entryOf), 2, new Map(), new Random(1));
        for (const keys of keyLists) {
          const words = [...wardrobe.dress(keys).values()].map(({ word }) => word);
          expect(
            words.map((word) => words.filter((other) => other.startsWith(word)).length),
          ).toEqual(keys.map(() => 1));
        }
      },
    ),
  );
});

test('a word that is being learnt comes first, and stays on its choice until it is typed', () => {
  const bank = ['ant', 'bee', 'cow', 'dog', 'eel'].map(entryOf);
  const wardrobe = new Wardrobe(
    bank,
    1,
    new Map([['dog', { entry: bank[3], box: 0, answeredAt: 0 }]]),
    new Random(1),
  );
  const wordOf = (...keys: string[]) => wardrobe.dress(keys).get('end').word;
  expect([wordOf('end'), wordOf('card-1', 'end')]).toEqual(['dog', 'dog']);
  wardrobe.undress('end');
  expect(wordOf('end')).not.toBe('dog');
});
