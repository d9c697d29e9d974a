import { ownTranslation } from '../../app/translate';
import { Failure } from '../../client/failure';
import { tryStepUp } from '../../stage/quality';
import { Stage } from '../../stage/stage';
import { loadFonts } from '../../ui/tokens';
import type { RunSetup } from './run-setup';

export { planOffline, planPractice } from '../practice/plan';
export { conclude } from './conclude';
export { Run } from './run';

/** Gets everything that drawing a deck needs, so that a run needs no network once it has begun. */
export async function prepareStage(deck: RunSetup['deck']): Promise<Stage> {
  const captions = deck.flatMap(({ word, meaning, translations = {} }) => [
    word,
    meaning,
    ownTranslation(translations) ?? Object.values(translations).join(''),
  ]);
  const [stage] = await Promise.all([
    Stage.open().catch(() => {
      throw new Failure('no_graphics');
    }),
    loadFonts({
      display: '+0',
      mono: deck.map(({ word }) => word).join(''),
      prose: captions.join(''),
    }),
  ]);
  tryStepUp();
  return stage;
}
