import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoomView } from '../../formats/live/answers';
import { fetchCode } from '../client/failure';
import { Link } from '../core/router';
import { t } from '../core/translate';
import { Awaited } from '../ui/awaited';
import { Screen } from '../ui/screen';
import { usePlayerHold } from '../ui/use-player-hold';
import { HostScreen } from './host/host-screen';
import { PlayerScreen } from './player/player-screen';
import { OwnSeat } from './room/own-seat';
import { RoomSession } from './room/room-session';
import { dropTicket, type Ticket } from './room/ticket';

export function RoomPage({ ticket }: { readonly ticket: Ticket }): JSX.Element {
  const [session] = useState(() => new RoomSession(ticket));
  const [seat] = useState(() => new OwnSeat(session));
  // A player who only waits for a first round has nothing to lose if their session ends.
  const view = session.view.value;
  usePlayerHold(
    !view || view.host !== undefined || view.round !== undefined || seat.hasUnsaved.value,
  );
  useLayoutEffect(
    () => (): void => {
      seat.close();
      session.close();
    },
    [],
  );
  const isWaiting = view !== undefined && !session.isEntered.value && !session.isClosed;
  return (
    <>
      <Scene {...{ session, seat }} />
      <div class="live-connection" role="status">
        {isWaiting && (
          <p class="notice caution">
            {t(
              seat.isSending.value && seat.open.value ? 'live.playingOffline' : 'live.reconnecting',
            )}
          </p>
        )}
      </div>
    </>
  );
}

interface SceneProps {
  readonly session: RoomSession;
  readonly seat: OwnSeat;
}

/** The field and the duel's table are loaded only by a page that shows them. */
function Scene({ session, seat }: SceneProps): JSX.Element {
  const view = session.view.value;
  if (!view || session.isClosed || hasLeft(view)) return <Outside {...{ session, seat }} />;
  const { round } = view;
  const isOver = session.phase.value === 'over';
  const isHere = view.seat !== undefined && !view.seat.isElsewhere && !view.seat.isRemoved;
  const open = seat.open.value;
  if (
    round?.duel &&
    (isHere || view.host) &&
    session.unwatchedRound.value !== round.number &&
    (!isOver || round.duel.outcome)
  ) {
    const onLeave = (): void => void (session.unwatchedRound.value = round.number);
    return (
      <Awaited
        key={`duel ${round.number}`}
        load={async () =>
          (await fetchCode(import('./duel/duel-scene'))).openDuelScene(session, onLeave)
        }
      >
        {(scene) => scene}
      </Awaited>
    );
  }
  if (isHere && open && !seat.isOver.value) {
    return (
      <Awaited
        key={open}
        load={async () =>
          (await fetchCode(import('./player/seat-scene'))).openSeatScene(session, seat, open)
        }
      >
        {(scene) => scene}
      </Awaited>
    );
  }
  return view.host ? (
    <HostScreen {...{ session, view }} />
  ) : (
    <PlayerScreen {...{ session, view, seat }} />
  );
}

function Outside({ session, seat }: SceneProps): JSX.Element {
  const failure = session.failure.value;
  const isOut = hasLeft(session.view.value);
  const status =
    failure?.code === 'no_such_room'
      ? t('live.closed')
      : isOut
        ? t('live.player.left')
        : (failure?.describe() ?? t('loading'));
  const isSaving = isOut && !session.isClosed && seat.hasUnsaved.value;
  useLayoutEffect(() => {
    if (isOut && !isSaving) dropTicket(session.ticket);
  }, [isOut, isSaving]);
  return (
    <Screen mood="dim">
      <main class="card-page live-card">
        <h1 class="game-title">{t('live.title')}</h1>
        <p role="status">{status}</p>
        {isSaving && <p>{t('live.player.sending')}</p>}
        {(session.isClosed || isOut) && !isSaving && (
          <Link to="live" class="button small primary">
            {t('live.toStart')}
          </Link>
        )}
      </main>
    </Screen>
  );
}

function hasLeft(view: RoomView | undefined): boolean {
  return view !== undefined && !view.seat && !view.host;
}
