import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Backdrop, type Mood } from '../stage/backdrop/backdrop';
import type { MusicMood } from '../stage/sound/composer';
import { setMusic } from '../stage/sound/sound';
import { TopBarSlot } from './top-bar-slot';

const MUSIC: Record<Mood, MusicMood> = {
  menu: 'calm',
  rest: 'calm',
  dim: 'calm',
  play: 'play',
  fever: 'fever',
};

interface Props {
  readonly mood: Mood;
  /** By default a menu has it, and a game in play does not. */
  readonly hasTopBar?: boolean;
  readonly children: ComponentChildren;
}

/** The backdrop and the music round a scene. */
export function Screen({
  mood,
  hasTopBar = mood === 'menu' || mood === 'dim',
  children,
}: Props): JSX.Element {
  useEffect(() => setMusic(MUSIC[mood]), [mood]);
  return (
    <>
      <Backdrop mood={mood} />
      {hasTopBar && <TopBarSlot />}
      {children}
    </>
  );
}
