import { useLayoutEffect, useState } from 'preact/hooks';
import { Failure } from '../client/failure';
import type { Page } from './api';
import { sessionState } from './session';

export interface Pages<T> {
  /** The last to have come. It stays while the next is fetched, and if that fails. */
  readonly items: readonly T[] | undefined;
  readonly failure: Failure | undefined;
  readonly isBusy: boolean;
  /** From 1. */
  readonly number: number;
  readonly back: (() => void) | undefined;
  readonly forward: (() => void) | undefined;
  readonly reload: () => void;
}

interface PageRequest {
  readonly filters: string;
  /** The `next` of each page before this one. */
  readonly trail: readonly string[];
}

/** One page at a time of a list on the server. Other `filters` lead back to the first. */
export function usePages<T>(
  load: (after?: string) => Promise<Page<T>>,
  filters?: unknown,
): Pages<T> {
  const key = JSON.stringify([filters]);
  const [request, setRequest] = useState<PageRequest>({ filters: key, trail: [] });
  const [answer, setAnswer] = useState<{ to: PageRequest; page?: Page<T>; failure?: Failure }>();
  const { trail } = request;
  const go = (to: readonly string[]): void => setRequest({ filters: key, trail: to });

  useLayoutEffect(() => {
    let isLatest = true;
    const show = (page: Page<T>): void => {
      // Its last rows have been deleted.
      if (page.items.length === 0 && trail.length > 0) go(trail.slice(0, -1));
      else setAnswer({ to: request, page });
    };
    if (request.filters !== key) go([]);
    else {
      load(trail.at(-1)).then(
        (page) => isLatest && show(page),
        (error: unknown) =>
          isLatest &&
          setAnswer((last) => ({ to: request, page: last?.page, failure: Failure.from(error) })),
      );
    }
    return (): void => void (isLatest = false);
  }, [request, key]);

  const isSignedIn = sessionState.value === 'signedIn';
  useLayoutEffect(() => {
    if (isSignedIn && answer?.failure?.code === 'session_ended') go(trail);
  }, [isSignedIn]);

  const isBusy = answer?.to !== request;
  const next = answer?.page?.next;
  return {
    items: answer?.page?.items,
    failure: isBusy ? undefined : answer.failure,
    isBusy,
    number: trail.length + 1,
    back: trail.length > 0 ? (): void => go(trail.slice(0, -1)) : undefined,
    // A second click, before the page has come, has no key to go on from.
    forward: next ? (): void => go(isBusy ? trail : [...trail, next]) : undefined,
    reload: (): void => go(trail),
  };
}
