import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { TopBar } from '../app/top-bar';
import { Backdrop, type Mood } from '../stage/backdrop/backdrop';
import type { MusicMood } from '../stage/sound/composer';
import { setMusic } from '../stage/sound/sound';
import { Flow, type Scene } from './flow';
import { installPageHook } from './page-hook';
import { preloadGame } from './play/load';
import { PlayScene } from './play/play-scene';
import { ResultScene } from './result/result-scene';
import { StartScene } from './start/start-scene';

const MUSIC: Record<Mood, MusicMood> = {
  menu: 'calm',
  rest: 'calm',
  dim: 'calm',
  play: 'play',
  fever: 'fever',
};

export function TypeGame(): JSX.Element {
  const [flow] = useState(() => new Flow());
  useLayoutEffect(() => {
    installPageHook(flow);
    window.addEventListener('popstate', flow.followHistory);
    return (): void => window.removeEventListener('popstate', flow.followHistory);
  }, [flow]);
  useEffect(preloadGame, []);
  useSignalEffect(() => setMusic(MUSIC[moodOf(flow.scene.value)]));

  const scene = flow.scene.value;
  return (
    <>
      <Backdrop mood={moodOf(scene)} />
      {scene.name !== 'play' && <TopBar />}
      {scene.name === 'start' && <StartScene flow={flow} />}
      {scene.name === 'play' && <PlayScene run={scene.run} />}
      {scene.name === 'result' && (
        <ResultScene key={scene.outcome.report.id} flow={flow} outcome={scene.outcome} />
      )}
    </>
  );
}

function moodOf(scene: Scene): Mood {
  if (scene.name === 'start') return 'menu';
  if (scene.name === 'result') return 'dim';
  const { phase, hud } = scene.run;
  if (phase.value === 'paused' || phase.value === 'closing') return 'rest';
  return hud.fever.value ? 'fever' : 'play';
}
