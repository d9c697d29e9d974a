import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Backdrop, type Mood } from '../stage/backdrop';
import { Flow, type Scene } from './flow';
import { installPageHook } from './page-hook';
import { PlayScene } from './play/play-scene';
import { ResultScene } from './result/result-scene';
import { StartScene } from './start/start-scene';

export function TypeGame(): JSX.Element {
  const [flow] = useState(() => new Flow());
  useLayoutEffect(() => installPageHook(flow), [flow]);
  const scene = flow.scene.value;
  return (
    <>
      <Backdrop mood={moodOf(scene)} />
      {scene.name === 'start' && <StartScene flow={flow} />}
      {scene.name === 'play' && <PlayScene run={scene.run} />}
      {scene.name === 'result' && <ResultScene flow={flow} outcome={scene.outcome} />}
    </>
  );
}

function moodOf(scene: Scene): Mood {
  if (scene.name === 'start') return 'alive';
  if (scene.name === 'result') return 'dim';
  return scene.run.hud.fever.value ? 'fever' : 'still';
}
