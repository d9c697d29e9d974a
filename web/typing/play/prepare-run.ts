import type { Replay } from '../../../formats/typing/replay';
import { ownTranslation } from '../../app/translate';
import { Failure } from '../../client/failure';
import { tryStepUp } from '../../stage/quality';
import { Stage } from '../../stage/stage';
import { loadFonts } from '../../ui/tokens';
import { FieldView } from '../view/field-view';
import { Ghost } from './ghost';
import { Run } from './run';
import type { RunSetup } from './run-setup';

/** Gets everything that drawing a deck needs, so that a run needs no network once it has begun. */
export async function prepareStage(deck: RunSetup['deck']): Promise<Stage> {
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
  return stage;
}

export function createRun(stage: Stage, setup: RunSetup, rival: Replay | undefined): Run {
  return new Run(setup, new FieldView(stage, setup.deck, setup.seed), rival && new Ghost(rival));
}
