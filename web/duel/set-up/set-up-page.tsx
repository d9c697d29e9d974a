import '../../ui/choice-cards.css';
import './set-up.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  DUEL_RECORD,
  type DuelRecord,
  OPPONENTS,
  type Player,
  PLAYERS,
  RESULTS,
} from '../../../engine/duel';
import { LEVELS } from '../../../engine/words/word';
import { Screen } from '../../app/screen';
import { formatNumber, t } from '../../app/translate';
import { derive } from '../../client/progress';
import { playSound } from '../../stage/sound/sound';
import { Segments } from '../../ui/segments';
import { useFocus } from '../../ui/use-focus';
import { useStored } from '../../ui/use-stored';
import { Guide } from '../guide';
import { beginDuel, type Choice, type Seat } from '../saved-duel';
import { SeatForm } from './seat-form';

const MODES = ['bot', 'friend', 'watch'] as const;
type Mode = (typeof MODES)[number];

/** Each mode's, for as long as the page is open. */
const choices = signal<Record<Mode, Choice['seats']>>({
  bot: { 1: { pilot: 'human', hero: 'Lord Royce', deck: 'vanguard' }, 2: { pilot: 'easy' } },
  friend: { 1: { pilot: 'human' }, 2: { pilot: 'human' } },
  watch: { 1: { pilot: 'hard' }, 2: { pilot: 'medium' } },
});
const mode = signal<Mode>('bot');
const level = signal<Choice['level']>(1);

export function SetUpPage({ hasLostGame }: { readonly hasLostGame: boolean }): JSX.Element {
  const [isGuideOpen, setGuideOpen] = useState(false);
  const seats = choices.value[mode.value];
  const change = (player: Player, changes: Partial<Seat>): void => {
    choices.value = {
      ...choices.value,
      [mode.value]: { ...seats, [player]: { ...seats[player], ...changes } },
    };
    playSound('select');
  };

  return (
    <Screen mood="menu">
      <main class="page duel duel-set-up">
        <header>
          <h1 class="game-title" ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
            {t('nav.duel')}
          </h1>
          <Segments
            legend={t('leaderboard.filters.mode')}
            choices={MODES}
            chosen={mode.value}
            textOf={(one) => t(`duel.modes.${one}`)}
            onChoose={(one) => (mode.value = one)}
          />
          {mode.value !== 'watch' && (
            <Segments
              legend={t('duel.setUp.words')}
              choices={LEVELS}
              chosen={level.value}
              textOf={(one) => t('level', { level: one })}
              onChoose={(one) => (level.value = one)}
            />
          )}
          <div class="buttons">
            <button type="button" class="button small" onClick={() => setGuideOpen(true)}>
              {t('duel.guide.title')}
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => beginDuel({ seats, level: level.value })}
            >
              {t('start.start')}
            </button>
          </div>
        </header>
        {hasLostGame && <p class="notice caution">{t('lostGame')}</p>}
        <div class="seats">
          {PLAYERS.map((player) => (
            <SeatForm
              key={player}
              player={player}
              seats={seats}
              onChange={(changes) => change(player, changes)}
            />
          ))}
        </div>
        <Tally />
        {isGuideOpen && <Guide onClose={() => setGuideOpen(false)} />}
      </main>
    </Screen>
  );
}

function Tally(): JSX.Element | null {
  const [record] = useStored(() => derive<[DuelRecord]>(DUEL_RECORD)) ?? [];
  if (!record?.ids.size) return null;
  return (
    <dl class="panel duel-record">
      {OPPONENTS.map((opponent) => (
        <div key={opponent}>
          <dt class="label">{t(`duel.opponents.${opponent}`)}</dt>
          <dd>
            {RESULTS.map(
              (result) =>
                `${t(`duel.tally.${result}`)} ${formatNumber(record.against[opponent][result])}`,
            ).join(' · ')}
          </dd>
        </div>
      ))}
    </dl>
  );
}
