import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Awaited } from '../app/awaited';
import { owner } from '../client/account';
import { SAVED_GAME } from './data/saved-game';
import { PlayScene } from './play/play-scene';
import { Session } from './play/session';
import { SetUpPage } from './set-up/set-up-page';

/** The game in play, if there is one; else set-up. */
export function Home(): JSX.Element {
  const revision = SAVED_GAME.revision.value;
  const latest = useRef<{ key: number; session?: Session }>({ key: revision });
  const saved = useMemo(() => {
    // Another tab that has only noted the time leaves this one's board as it is.
    if (!latest.current.session?.isCurrent) latest.current = { key: revision };
    return SAVED_GAME.read(owner.peek());
  }, [revision]);
  if (typeof saved !== 'object') return <SetUpPage hasLostGame={saved === 'unreadable'} />;

  const held = latest.current;
  const resume = async (): Promise<Session | undefined> =>
    (held.session = await Session.resume(saved));
  return (
    <Awaited key={held.key} load={resume}>
      {(session) => (session ? <PlayScene session={session} /> : <SetUpPage hasLostGame />)}
    </Awaited>
  );
}
