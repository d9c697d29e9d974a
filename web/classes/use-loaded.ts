import { type Inputs, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Failure } from '../client/failure';
import { teacherSession } from './api';

const USUAL_POLL_MS = 30_000;
const UPDATING_POLL_MS = 2000;
/** After one of these, what was loaded earlier must no longer be shown. */
const REFUSALS = [
  'signed_out',
  'other_account',
  'not_found',
  'blocked',
  'not_teacher',
  'not_pupil',
];

export interface Loaded<T> {
  /** The last value stays while the next is loaded, and while the server cannot be reached. */
  readonly value: T | undefined;
  readonly failure: Failure | undefined;
  readonly reload: () => void;
}

/** Loads a value from the server, and again whenever the window gets the focus, some time has passed, or a teacher has signed in again. */
export function useLoaded<T extends object>(
  load: () => Promise<T>,
  inputs: Inputs = [],
  pollMs = USUAL_POLL_MS,
): Loaded<T> {
  const subject = useMemo(() => ({}), inputs);
  const [request, setRequest] = useState({});
  const [answer, setAnswer] = useState<{ subject: object; value?: T; failure?: Failure }>();
  const reload = (): void => setRequest({});
  useLayoutEffect(() => {
    const stop = new AbortController();
    let timer: number | undefined;
    const poll = (): void => {
      if (!document.hidden) reload();
    };
    const show = (value: T | undefined, failure?: Failure): void => {
      if (stop.signal.aborted) return;
      const keepsLast = failure !== undefined && !REFUSALS.includes(failure.code);
      setAnswer((last) => ({
        subject,
        failure,
        value: keepsLast && last?.subject === subject ? last.value : value,
      }));
      const isUpdating = value !== undefined && 'isUpdating' in value && value.isUpdating === true;
      timer = window.setTimeout(poll, isUpdating ? UPDATING_POLL_MS : pollMs);
    };
    load().then(show, (error: unknown) => show(undefined, Failure.from(error)));
    for (const type of ['focus', 'online']) window.addEventListener(type, reload, stop);
    document.addEventListener('visibilitychange', poll, stop);
    return (): void => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [subject, request, teacherSession.value === 'ended']);
  const current = answer?.subject === subject ? answer : undefined;
  return { value: current?.value, failure: current?.failure, reload };
}
