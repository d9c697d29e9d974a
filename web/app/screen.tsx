import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Backdrop, type Mood } from '../stage/backdrop/backdrop';
import type { MusicMood } from '../stage/sound/composer';
import { setMusic } from '../stage/sound/sound';
import { TopBar } from './top-bar';

const MUSIC: Record<Mood, MusicMood> = {
  menu: 'calm',
  rest: 'calm',
  dim: 'calm',
  play: 'play',
  fever: 'fever',
};

interface Props {
  readonly mood: Mood;
  readonly children: ComponentChildren;
}

/** The backdrop and the music round a scene, and over a menu the top bar. */
export function Screen({ mood, children }: Props): JSX.Element {
  useEffect(() => setMusic(MUSIC[mood]), [mood]);
  return (
    <>
      <Backdrop mood={mood} />
      {(mood === 'menu' || mood === 'dim') && <TopBar />}
      {children}
    </>
  );
}
