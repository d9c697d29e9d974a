import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Failure } from '../client/failure';

/** A pasted list is checked only once the typing rests. */
const REST_MS = 250;

export interface PreviewState<Preview> {
  /** It is undefined until the dry run of the present choices has answered. */
  readonly preview: Preview | undefined;
  readonly failure: Failure | undefined;
  readonly checkAgain: () => void;
}

/** Runs `check` after each change of `choices`, one at a time, since each may upload a large file. */
export function usePreview<Preview>(
  check: () => Promise<Preview>,
  isReady: boolean,
  choices: readonly unknown[],
): PreviewState<Preview> {
  const [attempt, setAttempt] = useState(0);
  const question = useMemo(() => ({}), [...choices, isReady, attempt]);
  const [answer, setAnswer] = useState<{ to: object; preview?: Preview; failure?: Failure }>();
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    let isLatest = isReady;
    const ask = async (): Promise<void> => {
      if (!isLatest) return;
      try {
        setAnswer({ to: question, preview: await check() });
      } catch (error) {
        setAnswer({ to: question, failure: Failure.from(error) });
      }
    };
    const timer = setTimeout(() => void (queue.current = queue.current.then(ask)), REST_MS);
    return (): void => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [question]);

  const current = answer?.to === question ? answer : undefined;
  return {
    preview: current?.preview,
    failure: current?.failure,
    checkAgain: (): void => setAttempt((count) => count + 1),
  };
}
