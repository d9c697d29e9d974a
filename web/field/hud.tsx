import './hud.css';
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../engine/core/tick';
import { FEVER_TICKS, MILESTONE_COMBO } from '../../engine/field';
import { formatNumber, formatTenths, t } from '../core/translate';
import { Icon } from '../ui/icon';
import { progressToFever } from './combo';
import type { HudState } from './hud-state';

interface HudProps {
  readonly hud: HudState;
}

// Each part of the HUD reads its own signal, so a change redraws only that part. A new `key`
// creates a new element, which restarts its animation.
export function Hud({
  hud,
  status,
  gauge,
}: HudProps & Partial<Readonly<Record<'status' | 'gauge', ComponentChildren>>>): JSX.Element {
  return (
    <header class="hud">
      <Reading name="score" value={hud.score} />
      <div class="streak">
        <Reading name="combo" value={hud.combo} />
        <ComboPips hud={hud} />
        <FeverTimer hud={hud} />
      </div>
      {status ?? <Reading name="wpm" value={hud.wpm} />}
      {gauge ?? <HpGauge hud={hud} />}
    </header>
  );
}

export function Vignette({ hud }: HudProps): JSX.Element | null {
  return hud.lowHp.value ? <div class="vignette" /> : null;
}

export function Splashes({ hud }: HudProps): JSX.Element {
  const wave = hud.wave.value ?? 1;
  return (
    <>
      {hud.fever.value && <div class="banner splash" data-text={t('play.fever')} />}
      {wave > 1 && (
        <div key={wave} class="banner splash wave" data-text={t('play.wave', { wave })} />
      )}
    </>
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
      <span class="figure" key={value.value}>
        {formatNumber(value.value)}
      </span>
    </p>
  );
}

/**
 * The pips are small bars that show the progress towards Fever. On a miss, the lit ones fall off.
 */
function ComboPips({ hud }: HudProps): JSX.Element {
  const lit = progressToFever(hud.combo.value);
  const miss = hud.miss.value;
  return (
    <div class="pips" aria-hidden="true">
      {Array.from({ length: MILESTONE_COMBO }, (_, index) => (
        <i key={index} class={index < lit ? 'lit' : undefined}>
          {miss && index < miss.pips && (
            <span key={miss.tick} class="broken" style={{ '--throw': ((index * 7) % 5) - 2 }} />
          )}
        </i>
      ))}
    </div>
  );
}

function HpGauge({ hud }: HudProps): JSX.Element {
  const hp = hud.hp.value;
  const low = hud.lowHp.value;
  const healed = hud.healed.value;
  const text = t('percent', { value: formatNumber(hp) });
  return (
    <div class={low ? 'reading hp low' : 'reading hp'}>
      {low && <Icon name="warning" />}
      <span class="label" id="hp-label">
        {t('play.hp')}
      </span>
      <div
        class="meter"
        role="meter"
        aria-labelledby="hp-label"
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={hp}
        aria-valuetext={text}
        style={{ '--share': hp / 100, '--healed': (healed ?? 0) / 100 }}
      >
        <div class="gauge" />
        {healed !== undefined && (
          <span
            class="healed"
            data-text={healed > 0 ? t('play.healed', { value: healed }) : t('play.fullHp')}
          />
        )}
      </div>
      <span class="figure">{text}</span>
    </div>
  );
}

function FeverTimer({ hud }: HudProps): JSX.Element | null {
  const seconds = hud.feverSeconds.value;
  if (seconds === 0) return null;
  return (
    <div class="fever-timer" role="timer">
      <strong>{t('play.fever')}</strong>
      <i style={{ '--share': (seconds * TICKS_PER_SECOND) / FEVER_TICKS }} />
      <span>{t('play.secondsLeft', { seconds: formatTenths(seconds) })}</span>
    </div>
  );
}
