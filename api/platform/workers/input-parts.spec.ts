import { splitRequest } from './input-parts';

test('the bytes of an input that is a buffer are never listed as its fields', () => {
  const input = Buffer.alloc(10);
  const read = jest.fn();
  Object.defineProperty(input, 'field', { enumerable: true, get: read });
  expect([...splitRequest({ input } as never)]).toHaveLength(1);
  expect(read).not.toHaveBeenCalled();
});
