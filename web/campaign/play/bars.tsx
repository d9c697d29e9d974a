// These are Campaign's parts of the HUD above the field, and of the console below it.

import type { JSX } from 'preact';
import { bossOf, levelOf, UPGRADES, WAVES } from '../../../engine/campaign';
import { t } from '../../core/translate';
import { Icon } from '../../ui/icon';
import { changeChoices } from '../data/choices';
import { UpgradeIcon } from '../parts';
import { titleOf } from '../title';
import { HintButton } from './hint-button';
import type { StageRun } from './stage-run';

interface Props {
  readonly run: StageRun;
}

export function WaveStatus({ run }: Props): JSX.Element {
  const { currentWave, waves, weakPoints, brokenWeakPoints } = run.status.value;
  const { mode, district } = run.saved.setup;
  if (mode !== 'boss') {
    return (
      <p class="wave-status">
        {mode !== 'lesson' &&
          (currentWave === 0
            ? t('campaign.briefing')
            : t('campaign.waveOf', { wave: currentWave, waves }))}
      </p>
    );
  }
  const name = t(`campaign.bosses.${bossOf(district).name}.name`);
  const left = weakPoints - brokenWeakPoints;
  return (
    <div class="wave-status boss-status">
      <b>{name}</b>
      <div
        role="meter"
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={weakPoints}
        aria-valuenow={left}
      >
        {Array.from({ length: WAVES }, (_, phase) => (
          <i
            key={phase}
            style={{ '--share': Math.min(Math.max((left * WAVES) / weakPoints - phase, 0), 1) }}
          />
        ))}
      </div>
    </div>
  );
}

export function Legend({ run }: Props): JSX.Element {
  const { upgrades } = run.status.value;
  return (
    <div class="stage-legend">
      <h1 class="label">{titleOf(run.saved)}</h1>
      <p>
        {UPGRADES.filter(({ name }) => upgrades.includes(name)).map(({ name }) => (
          <span
            key={name}
            class="owned"
            role="img"
            aria-label={t(`campaign.upgrades.${name}`)}
            title={t(`campaign.upgrades.${name}`)}
          >
            <UpgradeIcon name={name} />
            {levelOf(upgrades, name) > 1 && levelOf(upgrades, name)}
          </span>
        ))}
      </p>
    </div>
  );
}

export function Buttons({ run }: Props): JSX.Element {
  const { echo } = run.status.value;
  const toggleKeyboard = (): void => {
    run.showsKeyboard.value = !run.showsKeyboard.value;
    void changeChoices({ showsKeyboard: run.showsKeyboard.value });
  };
  return (
    <>
      {echo !== undefined && (
        <button
          type="button"
          class="quiet-button"
          aria-label={t('words.round.hearAgain')}
          onClick={run.sayAgain}
        >
          <Icon name="arrows" />
          <kbd aria-hidden="true">↓</kbd>
        </button>
      )}
      <HintButton status={run.status.value} onHint={run.hint} />
      <button
        type="button"
        class="quiet-button"
        aria-label={t('campaign.showKeyboard')}
        title={t('campaign.showKeyboard')}
        aria-pressed={run.showsKeyboard}
        onClick={toggleKeyboard}
      >
        <Icon name="keyboard" />
      </button>
    </>
  );
}
