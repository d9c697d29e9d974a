import './hud.css';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MILESTONE_COMBO } from '../../../engine/typing';
import { formatNumber, t } from '../../app/translate';
import type { HudState } from './hud-state';

const LOW_HP = 30;

interface HudProps {
  readonly hud: HudState;
}

// Each part reads its own signal, so a change redraws that part alone.
export function Hud({ hud }: HudProps): JSX.Element {
  return (
    <header class="hud">
      <Reading name="score" value={hud.score} />
      <Reading name="combo" value={hud.combo} />
      <ComboPips hud={hud} />
      <Reading name="wpm" value={hud.wpm} />
      <HpGauge hud={hud} />
    </header>
  );
}

interface ReadingProps {
  readonly name: 'score' | 'combo' | 'wpm';
  readonly value: ReadonlySignal<number>;
}

function Reading({ name, value }: ReadingProps): JSX.Element {
  return (
    <p class={`reading ${name}`}>
      <span class="label">{t(`play.${name}`)}</span>{' '}
      <span class="figure">{formatNumber(value.value)}</span>
    </p>
  );
}

/** The way to the next Fever: full at each multiple of twenty. */
function ComboPips({ hud }: HudProps): JSX.Element {
  const combo = hud.combo.value;
  const lit = combo === 0 ? 0 : ((combo - 1) % MILESTONE_COMBO) + 1;
  return (
    <div class="pips" aria-hidden="true">
      {Array.from({ length: MILESTONE_COMBO }, (_, index) => (
        <i key={index} class={index < lit ? 'lit' : undefined} />
      ))}
    </div>
  );
}

function HpGauge({ hud }: HudProps): JSX.Element {
  const hp = hud.hp.value;
  const text = t('percent', { value: formatNumber(hp) });
  return (
    <div class={hp <= LOW_HP ? 'reading hp low' : 'reading hp'}>
      <span class="label" id="hp-label">
        {t('play.hp')}
      </span>
      <div
        class="gauge"
        role="meter"
        aria-labelledby="hp-label"
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={hp}
        aria-valuetext={text}
        style={{ '--share': hp / 100 }}
      />
      <span class="figure">{text}</span>
    </div>
  );
}

export function FeverTimer({ hud }: HudProps): JSX.Element | null {
  if (!hud.fever.value) return null;
  return (
    <p class="fever-timer" style={{ '--share': hud.feverShare.value }}>
      {t('play.fever')}
    </p>
  );
}
