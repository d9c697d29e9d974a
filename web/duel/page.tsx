import '../ui/form.css';
import './duel.css';
import '../ui/locales';
import './locales';
import type { JSX } from 'preact';
import { GameHome } from '../app/game-home';
import { owner } from '../client/account';
import { PlayScene } from './play/play-scene';
import { Session } from './play/session';
import { SAVED_DUEL } from './saved-duel';
import { SetUpPage } from './set-up/set-up-page';

export function Page(): JSX.Element {
  return (
    <GameHome
      key={owner.value}
      slot={SAVED_DUEL}
      resume={(saved) => Session.resume(saved)}
      setUp={(hasLostGame) => <SetUpPage hasLostGame={hasLostGame} />}
    >
      {(session) => <PlayScene session={session} />}
    </GameHome>
  );
}
