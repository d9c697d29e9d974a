import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchCode } from '../client/failure';
import { Awaited } from '../ui/awaited';
import { usePlayerHold } from '../ui/use-player-hold';
import type { SavedStage } from './data/saved-stage';
import { Debrief } from './debrief/debrief';

/** Plays a saved stage from where its log ends, and then shows its debrief. */
export function StagePage({ opened }: { readonly opened: SavedStage }): JSX.Element {
  const [saved, setSaved] = useState(opened);
  usePlayerHold();
  if (saved.result) return <Debrief saved={saved} result={saved.result} />;
  const load = async (): Promise<JSX.Element> => {
    const { openPlayScene } = await fetchCode(import('./play/play-scene'));
    return openPlayScene(saved, setSaved);
  };
  return <Awaited load={load}>{(scene) => scene}</Awaited>;
}
