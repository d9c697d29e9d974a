import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { owner } from '../client/account';
import type { GameSlot, InPlay } from '../client/game-slot';
import { address } from '../core/router';
import { Awaited } from './awaited';

interface Resumed {
  /** No other tab has moved since. */
  readonly isCurrent: boolean;
}

interface Props<Saved extends InPlay, Session extends Resumed> {
  readonly slot: GameSlot<Saved>;
  /** Undefined if the game's log is damaged. */
  readonly resume: (saved: Saved) => Promise<Session | undefined>;
  readonly setUp: (hasLostGame: boolean) => JSX.Element;
  readonly children: (session: Session) => JSX.Element;
}

/** A game's own address: its unfinished game if there is one, and else its set-up. */
export function GameHome<Saved extends InPlay, Session extends Resumed>({
  slot,
  resume,
  setUp,
  children,
}: Props<Saved, Session>): JSX.Element {
  const latest = useRef<{ key: number; session?: Session }>({ key: 0 });
  const saved = useMemo(() => {
    // Another tab that has only noted the time leaves this one's table as it is.
    if (!latest.current.session?.isCurrent) latest.current = { key: latest.current.key + 1 };
    return slot.read(owner.peek());
  }, [slot.revision.value, address.value]);
  if (typeof saved !== 'object') return setUp(saved === 'unreadable');

  const held = latest.current;
  return (
    <Awaited key={held.key} load={async () => (held.session = await resume(saved))}>
      {(session) => (session ? children(session) : setUp(true))}
    </Awaited>
  );
}
