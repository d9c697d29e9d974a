import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { leaveIfSessionEnded } from '../../client/ended-session';
import { turn } from '../../client/player-change';
import { address } from '../../core/router';
import { Task } from '../../ui/task';
import { openSavedStage, type SavedStage } from './saved-stage';

export interface Starter {
  /** Prepares a stage and opens it. A second press does nothing while the first is under way. */
  readonly start: (prepare: () => Promise<SavedStage>) => void;
  /** This says why the stage could not be opened. */
  readonly notice: JSX.Element | false;
}

export interface AutoStart {
  /** If this is given, the page calls it and starts its next stage at once. */
  readonly onAutoStart: (() => void) | undefined;
}

export function useStarter(
  { onAutoStart }: AutoStart = { onAutoStart: undefined },
  prepareNext?: () => Promise<SavedStage>,
): Starter {
  const wanted = useRef<() => Promise<SavedStage>>();
  const task = useMemo(
    () =>
      new Task(async () => {
        const from = address.peek();
        const player = turn.peek();
        const saved = await wanted.current!();
        if (address.peek() === from && turn.peek() === player) openSavedStage(saved);
      }),
    [],
  );
  const state = task.state.value;
  const start = (prepare: () => Promise<SavedStage>): void => {
    if (leaveIfSessionEnded()) return;
    wanted.current = prepare;
    task.run();
  };
  useLayoutEffect(() => {
    if (!onAutoStart || !prepareNext) return;
    onAutoStart();
    start(prepareNext);
  }, []);
  return {
    start,
    notice: state.status === 'failed' && (
      <p class="notice" role="alert">
        {state.failure.describe()}
      </p>
    ),
  };
}
