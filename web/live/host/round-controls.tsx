import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Action } from '../parts';
import type { RoomSession } from '../room/room-session';

/** Lets the host pause the round, or end it early. */
export function RoundControls({
  session,
  look = 'button small',
}: {
  readonly session: RoomSession;
  readonly look?: string;
}): JSX.Element {
  const [isEnding, setEnding] = useState(false);
  const { number: round, duel } = session.round.value!;
  const isPaused = session.phase.value === 'paused';
  return (
    <>
      {!duel && (
        <Action class={look} act={() => session.ask('pause', { round, isPaused: !isPaused })}>
          {t(isPaused ? 'live.host.resume' : 'play.pause')}
        </Action>
      )}
      <button type="button" class={look} onClick={() => setEnding(true)}>
        {t('live.host.end')}
      </button>
      {isEnding && (
        <ConfirmDialog
          title={t('live.host.end')}
          action={t('live.host.end')}
          onConfirm={() => session.ask('end', { round })}
          onClose={() => setEnding(false)}
        >
          <p>{t('live.host.endText')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
