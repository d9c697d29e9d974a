import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { fetchCode } from '../client/failure';
import { address } from '../core/router';
import type { Mood } from '../stage/backdrop/backdrop';
import { Awaited } from '../ui/awaited';
import { Screen } from '../ui/screen';
import { Flow, type Scene } from './flow';
import { installPageHook } from './page-hook';
import { preloadGame } from './play/load';
import { PlayScene } from './play/play-scene';
import type * as Progress from './progress/panel';
import { ResultScene } from './result/result-scene';
import { StartScene } from './start/start-scene';

/** One for the page's whole life, so that the choices outlast a look at another screen. */
const flow = new Flow();
installPageHook(flow);

export function loadProgressPage(): Promise<typeof Progress> {
  return fetchCode(import('./progress/panel'));
}

export function TypeGame(): JSX.Element {
  useEffect(preloadGame, []);
  const scene = flow.scene.value;
  const { path } = address.value;
  if (scene.name === 'start' && /^replays(\/\d+(\/race)?)?$/.test(path)) {
    return (
      <Awaited load={() => fetchCode(import('./replay/replay-page'))}>
        {({ ReplayPage }) => <ReplayPage key={path} flow={flow} path={path} />}
      </Awaited>
    );
  }
  return (
    <Screen mood={moodOf(scene)}>
      {scene.name === 'start' && <StartScene flow={flow} />}
      {scene.name === 'play' && <PlayScene run={scene.run} />}
      {scene.name === 'result' && (
        <ResultScene key={scene.outcome.report.id} flow={flow} outcome={scene.outcome} />
      )}
    </Screen>
  );
}

function moodOf(scene: Scene): Mood {
  if (scene.name === 'start') return 'menu';
  if (scene.name === 'result') return 'dim';
  const { phase, hud } = scene.run;
  if (phase.value === 'paused' || phase.value === 'closing') return 'rest';
  return hud.fever.value ? 'fever' : 'play';
}
