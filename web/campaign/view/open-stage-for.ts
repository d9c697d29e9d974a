import type { StageSetup } from '../../../engine/campaign';
import { t } from '../../core/translate';
import { openStage } from '../../stage/open-stage';
import type { Stage } from '../../stage/stage';

/** Loads the fonts that a stage's words and clues need. */
export function openStageFor({ words }: StageSetup): Promise<Stage> {
  return openStage({
    mono: words.map(({ text }) => text).join(''),
    prose:
      words.map(({ clue, gap }) => `${clue?.text ?? ''}${gap?.text ?? ''}`).join('') +
      t('campaign.forms.past'),
    display: `+0${t('campaign.endings.recalled')}`,
  });
}
