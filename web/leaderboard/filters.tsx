import type { JSX } from 'preact';
import { LEVELS } from '../../engine/words/word';
import { address, navigate } from '../app/router';
import { t } from '../app/translate';
import type { BoardQuery } from '../client/api';

// The choices live in the address, so that a board can be linked to and outlives a reload.

const ROWS = 100;

/** The first of each is the default. */
const CHOICES = {
  mode: ['classic'],
  level: [undefined, ...LEVELS],
  period: ['all', 'week', 'day'],
  best: [true, false],
  verified: [false, true],
} as const;

type Name = keyof typeof CHOICES;
type Choice<N extends Name> = (typeof CHOICES)[N][number];

function chosen<N extends Name>(name: N): Choice<N> {
  const choices: readonly Choice<N>[] = CHOICES[name];
  const text = address.value.query.get(name);
  return choices.find((choice) => String(choice) === text) ?? CHOICES[name][0];
}

function choose<N extends Name>(name: N, choice: Choice<N>): void {
  const { path, query } = address.peek();
  const next = new URLSearchParams(query);
  if (choice === CHOICES[name][0]) next.delete(name);
  else next.set(name, String(choice));
  navigate(next.size > 0 ? `${path}?${next}` : path, 'replaceState');
}

export function chosenBoard(): BoardQuery {
  const names = Object.keys(CHOICES) as Name[];
  return { ...Object.fromEntries(names.map((name) => [name, chosen(name)])), limit: ROWS };
}

export function Filters(): JSX.Element {
  return (
    <div class="filters">
      <Segments name="mode" textOf={(mode) => t(mode)} />
      <Segments
        name="level"
        textOf={(level) => (level ? t('level', { level }) : t('leaderboard.anyLevel'))}
      />
      <Segments name="period" textOf={(period) => t(`leaderboard.periods.${period}`)} />
      <Segments
        name="best"
        textOf={(best) => t(best ? 'leaderboard.bests' : 'leaderboard.everyRun')}
      />
      <label class="quiet-button">
        <input
          type="checkbox"
          checked={chosen('verified')}
          onChange={(event) => choose('verified', event.currentTarget.checked)}
        />
        {t('leaderboard.verifiedOnly')}
      </label>
    </div>
  );
}

interface SegmentsProps<N extends Name> {
  readonly name: N;
  readonly textOf: (choice: Choice<N>) => string;
}

function Segments<N extends Exclude<Name, 'verified'>>({
  name,
  textOf,
}: SegmentsProps<N>): JSX.Element {
  const choices: readonly Choice<N>[] = CHOICES[name];
  const group: Exclude<Name, 'verified'> = name;
  return (
    <fieldset class="segments">
      <legend class="label">{t(`leaderboard.filters.${group}`)}</legend>
      {choices.map((choice) => (
        <label key={String(choice)}>
          <input
            type="radio"
            name={name}
            checked={choice === chosen(name)}
            onChange={() => choose(name, choice)}
          />
          {textOf(choice)}
        </label>
      ))}
    </fieldset>
  );
}
