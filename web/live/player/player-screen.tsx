import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { REACTIONS } from '../../../engine/live';
import type { RoomView } from '../../../formats/live/answers';
import { hasSessionEnded } from '../../client/sync-state';
import { Link, navigate } from '../../core/router';
import { t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Screen } from '../../ui/screen';
import { Action, describeSettings, WatchButton } from '../parts';
import { OwnResult } from '../results/own-result';
import { RoundResults } from '../results/round-results';
import type { OwnSeat } from '../room/own-seat';
import type { RoomSession } from '../room/room-session';
import { dropTicket, noteRemoval } from '../room/ticket';

interface Props {
  readonly session: RoomSession;
  readonly view: RoomView;
  readonly seat: OwnSeat;
}

/** This is what a player sees between rounds. */
export function PlayerScreen({ session, view, seat }: Props): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);
  const { name, isRemoved, isElsewhere } = view.seat!;
  const results = isRemoved ? undefined : session.results.value;
  // The field's code is fetched while the player waits, so that it is there for the countdown.
  useLayoutEffect(() => void import('./seat-scene').catch(() => undefined), []);
  useLayoutEffect(() => noteRemoval(session.ticket, isRemoved), [isRemoved]);
  const isOver = session.phase.value === 'over';
  const nextStep = view.round && (isOver || !view.round.isPlayed) ? 'waitingForNext' : 'waiting';
  const waitingFor =
    isOver && seat.isSending.value ? 'sending' : seat.wasSignedOut.value ? 'signedOut' : nextStep;
  const leave = async (): Promise<void> => {
    if (!isRemoved && !isElsewhere) await session.ask('leave', {});
    dropTicket(session.ticket);
    navigate('live', 'replaceState');
  };
  return (
    <Screen mood="dim">
      <main class="page live-player">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {isRemoved ? (
          <p class="notice caution" role="alert">
            {t('live.player.removed')}
          </p>
        ) : isElsewhere ? (
          <div class="notice caution">
            <p role="alert">{t('live.player.elsewhere')}</p>
            <Action act={() => session.sit()}>{t('live.player.playHere')}</Action>
          </div>
        ) : (
          <section class="panel waiting" aria-label={t(`live.games.${view.settings.game}.name`)}>
            <div>
              <p class="figure" role="status">
                {t(`live.player.${waitingFor}`)}
              </p>
              <p class="note">
                {t(`live.games.${view.settings.game}.name`)} · {describeSettings(view.settings)} ·{' '}
                {t('live.players', { players: view.seatCount })}
              </p>
            </div>
            {waitingFor === 'signedOut' && (
              <Link
                to={hasSessionEnded.value ? 'account' : `live/${view.code}`}
                class="button small primary"
              >
                {t(hasSessionEnded.value ? 'account.signIn' : 'live.join.action')}
              </Link>
            )}
            <div class="buttons" role="group" aria-label={t('live.player.react')}>
              <WatchButton session={session} />
              {REACTIONS.map((reaction) => (
                <Action
                  key={reaction}
                  act={() => session.ask('react', { reaction }).catch(() => undefined)}
                >
                  {t(`live.reactions.${reaction}`)}
                </Action>
              ))}
            </div>
          </section>
        )}
        {!results && !isRemoved && view.settings.game !== 'duel' && (
          <section class="panel" aria-labelledby="how-title">
            <h2 id="how-title">{t('live.player.howTitle')}</h2>
            <p>
              {t(
                view.settings.clue === 'copy' ? 'live.player.howToCopy' : 'live.player.howToRecall',
              )}
            </p>
            <p>{t(`live.scorings.${view.settings.scoring}.way`)}</p>
          </section>
        )}
        {seat.wasTooLate.value && <p class="notice caution">{t('live.player.tooLate')}</p>}
        {results?.own && <OwnResult own={results.own} of={results.of} />}
        {results && <RoundResults results={results} />}
        <footer>
          <button type="button" class="quiet-button" onClick={() => setLeaving(true)}>
            {t('live.player.leave')}
          </button>
        </footer>
        {isLeaving && (
          <ConfirmDialog
            title={t('live.player.leave')}
            action={t('leave.button')}
            onConfirm={leave}
            onClose={() => setLeaving(false)}
          >
            <p>{t('live.player.leaveText')}</p>
          </ConfirmDialog>
        )}
      </main>
    </Screen>
  );
}
