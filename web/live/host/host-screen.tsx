import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoomView } from '../../../formats/live/answers';
import { t } from '../../core/translate';
import { playSound } from '../../stage/sound/sound';
import { Screen } from '../../ui/screen';
import { describeSettings, Hold, Timer } from '../parts';
import { Hardest } from '../results/hardest';
import { OwnResult } from '../results/own-result';
import { RoundResults } from '../results/round-results';
import type { RoomSession } from '../room/room-session';
import { BossFight } from './boss-fight';
import { HostControls } from './host-controls';
import { Invitation } from './invitation';
import { Lobby } from './lobby';
import { TeamTrack, Track } from './track';
import './host.css';

const HARDEST_SHOWN = 4;

interface Props {
  readonly session: RoomSession;
  readonly view: RoomView;
}

/** This is the screen for the projector. */
export function HostScreen({ session, view }: Props): JSX.Element {
  const phase = session.phase.value;
  const isUnderWay = phase !== undefined && phase !== 'over';
  const [dismissedRound, setDismissedRound] = useState(0);
  const results = dismissedRound === view.round?.number ? undefined : session.results.value;
  const showLobby = (isShown: boolean): void =>
    setDismissedRound(isShown ? (view.round?.number ?? 0) : 0);
  // The round stays on the screen until its results have arrived.
  const showsRound = isUnderWay || (session.board.value !== undefined && !session.results.value);
  const settings = showsRound || results ? view.round! : view.settings;
  const count = phase === 'countdown' ? session.countdown.value : undefined;
  useLayoutEffect(() => {
    if (count !== undefined && count <= 3) playSound('count');
    else if (phase === 'playing') playSound('go');
    else if (phase === 'over') playSound('fanfare');
  }, [phase, count]);
  return (
    <Screen mood="dim" hasTopBar={false}>
      <main class="live-host">
        <header>
          <h1>{t(`live.games.${settings.game}.name`)}</h1>
          <p>
            {describeSettings(settings)} · {t('live.players', { players: view.seatCount })}
          </p>
          {isUnderWay && settings.game !== 'duel' && <Timer session={session} />}
        </header>
        <div class="show">
          {showsRound && settings.game !== 'duel' ? (
            <Round session={session} />
          ) : results ? (
            <RoundResults results={results} />
          ) : (
            <Lobby view={view} />
          )}
          {!isUnderWay && results?.own && <OwnResult own={results.own} of={results.of} />}
          {isUnderWay && <Hold session={session} />}
          <Reactions session={session} />
        </div>
        <aside class={showsRound || results ? undefined : 'large'}>
          <Invitation view={view} />
          {isUnderWay && <HardestSoFar session={session} />}
        </aside>
        <HostControls
          {...{ session, view, isUnderWay, showLobby }}
          showsResults={results !== undefined}
        />
      </main>
    </Screen>
  );
}

function Round({ session }: Pick<Props, 'session'>): JSX.Element | null {
  const board = session.board.value;
  const round = session.round.value!;
  if (!board) return null;
  const elapsed = 1 - session.secondsLeft.value / (60 * round.minutes);
  return (
    <div class={`round is-${round.game}`}>
      {board.boss && <BossFight board={board} number={round.number} />}
      {board.teams && <TeamTrack teams={board.teams} elapsed={elapsed} />}
      <Track rows={board.rows} elapsed={elapsed} game={round.game} />
    </div>
  );
}

/** Slower players are still to be asked these words, so unless they are only copied, their clues stand for them. */
function HardestSoFar({ session }: Pick<Props, 'session'>): JSX.Element | null {
  const isCopied = session.round.value?.clue === 'copy';
  const words = (session.board.value?.hardest ?? [])
    .map(({ text, clue = '', seats }) => ({ text: isCopied ? text : clue, seats }))
    .filter(({ text }) => text !== '')
    .slice(0, HARDEST_SHOWN);
  return words.length > 0 ? <Hardest title={t('live.host.hardestSoFar')} words={words} /> : null;
}

function Reactions({ session }: Pick<Props, 'session'>): JSX.Element {
  return (
    <ul class="reactions">
      {session.reactions.value.map(({ name, reaction, at }) => (
        <li key={at}>
          <bdi>{name}</bdi> <b>{t(`live.reactions.${reaction}`)}</b>
        </li>
      ))}
    </ul>
  );
}
