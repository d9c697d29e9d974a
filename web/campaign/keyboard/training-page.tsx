import type { JSX } from 'preact';
import {
  type CampaignRecord,
  LETTERS,
  openLetters,
  TARGET_SPEEDS,
  weakestLetter,
} from '../../../engine/campaign';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { Segments } from '../../ui/segments';
import { changeChoices } from '../data/choices';
import { prepareLesson } from '../data/prepare-stage';
import { type AutoStart, useStarter } from '../data/use-starter';
import { MainButton } from '../map/main-button';
import { KeyboardPicture } from './keyboard-picture';
import { LetterTable } from './letter-table';

export function TrainingPage({
  record,
  onAutoStart,
}: AutoStart & { readonly record: CampaignRecord }): JSX.Element {
  const { keys, choices } = record;
  const { start, notice } = useStarter({ onAutoStart }, prepareLesson);
  const open = openLetters(keys);
  return (
    <main class="page training">
      <h1>{t('campaign.training.title')}</h1>
      <section class="panel">
        <p>{t('campaign.training.how')}</p>
        <KeyboardPicture
          nextKey={weakestLetter(keys, choices.targetWpm)}
          classOf={(key) => (open.includes(key) ? undefined : 'closed')}
        />
        <h2>{t('campaign.training.open', { open: keys.open, letters: LETTERS.length })}</h2>
        <LetterTable keys={keys} />
        {notice}
        <div class="actions">
          <MainButton isMain onClick={() => start(prepareLesson)}>
            {t('campaign.play')}
          </MainButton>
          <Link to="campaign" class="button small">
            {t('campaign.toMap')}
          </Link>
          <Segments<number>
            legend={t('campaign.training.target')}
            choices={TARGET_SPEEDS}
            chosen={choices.targetWpm}
            textOf={(wpm) => t('campaign.training.speed', { wpm })}
            onChoose={(targetWpm) => void changeChoices({ targetWpm })}
          />
        </div>
      </section>
    </main>
  );
}
