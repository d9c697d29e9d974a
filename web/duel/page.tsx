import '../ui/form.css';
import './duel.css';
import '../ui/locales';
import './locales';
import type { JSX } from 'preact';
import { Awaited } from '../ui/awaited';
import { GameHome } from '../ui/game-home';
import { usePlayerHold } from '../ui/use-player-hold';
import { type EndedDuel, readEndedDuel } from './ended-duel';
import { PlayScene } from './play/play-scene';
import { Session } from './play/session';
import { SAVED_DUEL } from './saved-duel';
import { SetUpPage } from './set-up/set-up-page';

export function Page(): JSX.Element {
  return (
    <GameHome slot={SAVED_DUEL} resume={(saved) => Session.resume(saved)} setUp={withoutGame}>
      {(session) => <PlayScene session={session} />}
    </GameHome>
  );
}

function withoutGame(hasLostGame: boolean): JSX.Element {
  const ended = readEndedDuel();
  if (!ended || hasLostGame) return <SetUpPage hasLostGame={hasLostGame} />;
  return <EndingPage key={ended.saved.id} {...ended} />;
}

function EndingPage({ saved, loser }: EndedDuel): JSX.Element {
  usePlayerHold();
  return (
    <Awaited load={() => Session.resume(saved, loser)}>
      {(session) => (session ? <PlayScene session={session} /> : <SetUpPage hasLostGame />)}
    </Awaited>
  );
}
