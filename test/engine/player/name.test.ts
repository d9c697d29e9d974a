import { findNameFault, normaliseName } from '../../../engine/player/name';

test.each(['a', 'Oʻlmas', 'Ёқубжон', '<b>x</b>', '😀'.repeat(24), '👩‍💻', 'می‌خواهم'])(
  '%s is a name',
  (name) => {
    expect(findNameFault(normaliseName(name))).toBeUndefined();
  },
);

test.each([
  ['', 'empty'],
  ['   ', 'empty'],
  ['\u200b\u3164\u2800', 'empty'],
  ['x'.repeat(25), 'tooLong'],
  ['a\nb', 'control'],
  ['a\u0000', 'control'],
  ['a\u202eb', 'control'],
  ['a\ud800', 'control'],
])('%j is refused as %s', (name, fault) => {
  expect(findNameFault(normaliseName(name))).toBe(fault);
});
