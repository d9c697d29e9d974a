// These parts of a stage are HTML. They lie behind the canvas or above its highest word, so they never cover one.

import type { JSX } from 'preact';
import { bossOf, levelOf } from '../../../engine/campaign';
import { t } from '../../core/translate';
import { keepFocus, WordCard } from '../../words/word-card';
import { translatorInto } from '../data/choices';
import { KeyboardPicture } from '../keyboard/keyboard-picture';
import { UpgradeIcon } from '../parts';
import type { StageRun } from './stage-run';

/** A key that is fully learnt is shown this faintly. */
const FAINTEST = 0.15;

interface Props {
  readonly run: StageRun;
}

export function Overlays({ run }: Props): JSX.Element {
  const { card, offers, phase, isSlowed, clue } = run.status.value;
  const isPaused = run.controller.phase.value === 'paused';
  return (
    <div class={isSlowed ? 'overlays slowed' : 'overlays'}>
      <Defences run={run} />
      <KeyGuide run={run} />
      {card !== undefined && !isPaused && <BriefingCard key={card} run={run} word={card} />}
      {offers.length > 0 && <Offers run={run} />}
      <div aria-live="polite">{phase === 'arrival' && <Arrival run={run} />}</div>
      <p class="spoken" aria-live="polite" translate={false}>
        {clue}
      </p>
    </div>
  );
}

function BriefingCard({ run, word }: Props & { readonly word: number }): JSX.Element {
  const { setup, details, choices } = run.saved;
  const cards = setup.words.filter(({ role }) => role === 'new');
  const translate = translatorInto(choices.clueLanguage);
  const { clue } = setup.words[word]!;
  // The large line is what the ships will ask with. A pasted translation may be stored as a meaning.
  const isMainClue = clue?.kind === 'translation' || details[word]!.listed?.meaning !== undefined;
  return (
    <>
      <section class="panel briefing-card" aria-labelledby="card-title">
        <h2 class="label" id="card-title">
          {t('campaign.card', { card: cards.indexOf(setup.words[word]!) + 1, cards: cards.length })}
        </h2>
        <WordCard
          word={details[word]!}
          translate={(all) =>
            isMainClue && all !== details[word]!.otherSense?.translations
              ? clue?.text
              : translate(all)
          }
        />
      </section>
      <p class="card-actions">
        {t('campaign.typeOnce')}
        <button type="button" class="quiet-button" onMouseDown={keepFocus} onClick={run.skipCard}>
          {t('campaign.knowThis')}
          <kbd aria-hidden="true">→</kbd>
        </button>
      </p>
    </>
  );
}

function Offers({ run }: Props): JSX.Element {
  const { offers, upgrades } = run.status.value;
  return (
    <section class="offers" aria-labelledby="offers-title">
      <h2 id="offers-title">{t('campaign.pickUpgrade')}</h2>
      <ul>
        {offers.map((name) => (
          <li key={name} class="panel">
            <UpgradeIcon name={name} />
            <span class="spoken" lang="en">
              {name}
            </span>
            <p>{t(`campaign.upgrades.${name}`)}</p>
            <p class="label">{t('level', { level: levelOf(upgrades, name) + 1 })}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Arrival({ run }: Props): JSX.Element | null {
  const { mode, district } = run.saved.setup;
  const wave = run.status.value.currentWave;
  const { name } = bossOf(district);
  if (mode === 'lesson') return null;
  if (mode !== 'boss') return <p class="arrival">{t('play.wave', { wave })}</p>;
  return (
    <p class="arrival boss">
      {wave === 1 ? t(`campaign.bosses.${name}.name`) : t('campaign.phase', { phase: wave })}
      <small>{t(`campaign.bosses.${name}.way`)}</small>
    </p>
  );
}

/** These upgrades stand on the field all the time. The others show when they act. */
function Defences({ run }: Props): JSX.Element {
  const { upgrades, misses } = run.status.value;
  return (
    <>
      {upgrades.includes('ice') && <div class="ice-field" />}
      {upgrades.includes('net') && <div class="net-line" />}
      {levelOf(upgrades, 'wall') > misses && <div class="wall-line" />}
      {upgrades.includes('fix') && (
        <div class="repair-drone">
          <UpgradeIcon name="fix" />
        </div>
      )}
    </>
  );
}

/** In a lesson the guide fades as its key is learnt, unless the player has turned it on. */
function KeyGuide({ run }: Props): JSX.Element | null {
  const { letters } = run.saved;
  const isAlwaysOn = run.showsKeyboard.value;
  if (!letters && !isAlwaysOn) return null;
  const nextKey = run.nextKey.value;
  const isMiddleTaken =
    run.saved.setup.mode === 'boss' || ['briefing', 'upgrade'].includes(run.status.value.phase);
  const masteries = Object.values(letters?.mastery ?? {});
  const mastery = letters?.mastery[nextKey ?? ''] ?? Math.min(...masteries);
  const opacity =
    isAlwaysOn || run.controller.hud.mistyped.value
      ? 1
      : Math.max(FAINTEST, Math.min(1, 2 - 1.6 * mastery));
  return (
    <div class={isMiddleTaken ? 'key-guide aside' : 'key-guide'} style={{ opacity }}>
      <KeyboardPicture nextKey={nextKey} />
    </div>
  );
}
