import fc from 'fast-check';
import { Random } from '../../../engine/core/random';

test('a seed keeps its sequence, on which every logged run depends', () => {
  const random = new Random(2026);
  expect(Array.from({ length: 5 }, () => random.int(0, 999))).toMatchInlineSnapshot(`
   [
     742,
     334,
     847,
     906,
     663,
   ]
  `);
});

test('neighbouring seeds begin differently', () => {
  const firsts = Array.from({ length: 100 }, (_, seed) => new Random(seed).int(0, 9));
  expect(new Set(firsts).size).toBe(10);
});

test('a sample takes each item at most once, and no more than there are', () => {
  fc.assert(
    fc.property(fc.integer(), fc.uniqueArray(fc.integer()), fc.nat(20), (seed, items, count) => {
      const sample = new Random(seed).sample(items, count);
      expect(new Set(sample).size).toBe(Math.min(count, items.length));
      expect(items).toEqual(expect.arrayContaining(sample));
    }),
  );
});

test('a shuffle gives every order about equally often', () => {
  const random = new Random(1);
  const counts = new Map<string, number>();
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffle(['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  expect(Math.min(...counts.values())).toBeGreaterThan(900);
});
