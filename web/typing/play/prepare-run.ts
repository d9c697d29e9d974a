import { RULES_VERSION } from '../../../engine/typing';
import type { Level } from '../../../engine/words/word';
import { ownTranslation } from '../../app/translate';
import type { Word } from '../../client/api';
import { Failure } from '../../client/failure';
import { tryStepUp } from '../../stage/quality';
import { Stage } from '../../stage/stage';
import { loadFonts } from '../../ui/tokens';
import { FieldView } from '../view/field-view';
import { Run } from './run';

/** Gets everything that a run needs, so that it needs no network once it has begun. */
export async function prepareRun(level: Level, deck: readonly Word[]): Promise<Run> {
  const captions = deck.flatMap(({ word, meaning, translations }) => [
    word,
    meaning,
    ownTranslation(translations),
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
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const setup = { rulesVersion: RULES_VERSION, level, seed, deck };
  return new Run(setup, new FieldView(stage, deck, seed));
}
