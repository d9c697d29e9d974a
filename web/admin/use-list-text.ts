import { useLayoutEffect, useRef } from 'preact/hooks';
import { Draft } from '../lists/draft';

/**
 * Ties a list's text box to a value that is kept elsewhere. When that value changes from outside,
 * it gives a new `Draft` and a new key, under which the reader is drawn again.
 */
export function useListText(
  text: string,
  onChange: (text: string) => void,
): { readonly draft: Draft; readonly key: number } {
  const current = useRef<{ draft: Draft; key: number; text: string }>();
  const isFromOutside =
    current.current?.text !== text && current.current?.draft.text.peek() !== text;
  if (isFromOutside) {
    current.current = { draft: new Draft(text), key: (current.current?.key ?? 0) + 1, text };
  }
  const reader = current.current!;
  reader.text = text;
  const latest = useRef(onChange);
  latest.current = onChange;
  useLayoutEffect(
    () => reader.draft.text.subscribe((typed) => typed !== reader.text && latest.current(typed)),
    [reader],
  );
  return reader;
}
