import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RoomSettings } from '../../engine/live';
import { formatDuration, t } from '../core/translate';
import { Task } from '../ui/task';
import type { RoomSession } from './room/room-session';

const TEAMS = ['cyan', 'pink', 'amber', 'green', 'violet', 'red'] as const;

export function teamName(team: number): string {
  return t(`live.teams.${TEAMS[team]!}`);
}

/** Gives the style that sets `--colour` to a team's or a seat's colour. */
export function coloured(index: number): Record<string, string> {
  return { '--colour': `var(--${TEAMS[index % TEAMS.length]!})` };
}

export function describeSettings({ game, title, clue, scoring, minutes }: RoomSettings): string {
  if (game === 'duel') return t('live.games.duel.way');
  return [
    title,
    t(`live.clues.${clue}`),
    t(`live.scorings.${scoring}.name`),
    t('live.setUp.length', { minutes }),
  ].join(' · ');
}

export function Timer({
  session,
  addedSeconds = 0,
}: {
  readonly session: RoomSession;
  readonly addedSeconds?: number;
}): JSX.Element {
  return (
    <span class="figure live-timer" role="timer" aria-label={t('live.timeLeft')}>
      {addedSeconds > 1 && <small class="label">{t('live.addedTime')} </small>}
      {formatDuration(session.secondsLeft.value || addedSeconds)}
    </span>
  );
}

/** Covers the field or the track before the start, and during a pause. */
export function Hold({ session }: { readonly session: RoomSession }): JSX.Element {
  const phase = session.phase.value;
  const count = session.countdown.value;
  return (
    <div class="live-hold" aria-live="polite">
      {phase === 'paused' && <p>{t('play.paused')}</p>}
      {phase === 'countdown' && <p key={count}>{count > 3 ? t('live.getReady') : count}</p>}
    </div>
  );
}

interface ActionProps {
  readonly class?: string;
  readonly act: () => Promise<unknown>;
  /** Without this, the second click of a double click is ignored, because the button may mean something else by then. */
  readonly isRepeatable?: boolean;
  readonly children: ComponentChildren;
}

/** Shows a button that sends a command, and the cause if that fails. */
export function Action({
  act,
  isRepeatable,
  children,
  class: look = 'button small',
}: ActionProps): JSX.Element {
  const latest = useRef(act);
  latest.current = act;
  const [task] = useState(() => new Task(() => latest.current()));
  const state = task.state.value;
  return (
    <>
      <button
        type="button"
        class={look}
        onClick={({ detail }) => (isRepeatable === true || detail <= 1) && task.run()}
      >
        {children}
      </button>
      {state.status === 'failed' && (
        <span class="notice" role="alert">
          {state.failure.describe()}
        </span>
      )}
    </>
  );
}

/** Leads back to a duel that this page has stopped watching. */
export function WatchButton({ session }: { readonly session: RoomSession }): JSX.Element | null {
  if (!session.round.value?.duel || session.phase.value === 'over') return null;
  return (
    <button type="button" class="button small" onClick={() => (session.unwatchedRound.value = 0)}>
      {t('live.duel.watch')}
    </button>
  );
}
