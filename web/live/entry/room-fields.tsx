import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { CLUE_LANGUAGES } from '../../../engine/campaign';
import {
  GAMES,
  MAX_MINUTES,
  MAX_TEAMS,
  MIN_TEAMS,
  ROOM_CLUES,
  SCORINGS,
} from '../../../engine/live';
import { LEVELS } from '../../../engine/words/word';
import { fetchProfile } from '../../account/api';
import { account } from '../../client/account';
import { client, type Schemas, unwrap } from '../../client/api';
import { LANGUAGE_NAMES } from '../../core/languages';
import { shownLanguage, t } from '../../core/translate';
import { SourceSelect } from '../../lists/source-select';
import { SelectField } from '../../ui/select-field';
import { useTask } from '../../ui/task';
import { useDraft } from '../../ui/use-draft';
import type { RoomChoices } from './prepare-room';
import '../../ui/choice-cards.css';

const LANGUAGES = CLUE_LANGUAGES.filter((language) => language !== 'en');

export function useRoomChoices(): { value: RoomChoices; set: (choices: RoomChoices) => void } {
  const language = LANGUAGES.find((one) => one === shownLanguage.peek()) ?? 'uz';
  return useDraft<RoomChoices>('choice.liveRoom', {
    game: 'race',
    source: '1',
    clue: 'copy',
    language,
    scoring: 'fair',
    minutes: 3,
    teams: 2,
  });
}

interface Props {
  readonly choices: RoomChoices;
  readonly onChange: (choices: RoomChoices) => void;
}

export function RoomFields({ choices, onChange }: Props): JSX.Element {
  const id = useId();
  const { game, clue, scoring } = choices;
  const change = (part: Partial<RoomChoices>): void => onChange({ ...choices, ...part });
  return (
    <>
      <fieldset class="choice-cards" aria-label={t('live.setUp.game')}>
        {GAMES.map((one) => (
          <label key={one}>
            <input
              type="radio"
              name="game"
              checked={one === game}
              onChange={() => change({ game: one })}
            />
            <strong>{t(`live.games.${one}.name`)}</strong>
            {t(`live.games.${one}.way`)}
          </label>
        ))}
      </fieldset>
      <div class="room-fields">
        {game !== 'duel' && (
          <>
            <div class="source">
              <label class="label" for={id}>
                {t('live.setUp.words')}
              </label>
              <SourceSelect
                id={id}
                source={choices.source}
                ownOptions={LEVELS.map((level) => [String(level), t('level', { level })])}
                onChoose={(source) => change({ source })}
              />
            </div>
            <Select
              label={t('live.setUp.clue')}
              options={ROOM_CLUES}
              chosen={clue}
              textOf={(one) => t(`live.clues.${one}`)}
              onChoose={(one) => change({ clue: one })}
            />
            {clue !== 'meaning' && clue !== 'picture' && (
              <Select
                label={t('live.setUp.language')}
                options={LANGUAGES}
                chosen={choices.language}
                textOf={(one) => LANGUAGE_NAMES[one]}
                onChoose={(language) => change({ language })}
              />
            )}
            <Select
              label={t('live.setUp.minutes')}
              options={range(1, MAX_MINUTES)}
              chosen={choices.minutes}
              textOf={String}
              onChoose={(minutes) => change({ minutes })}
            />
            <Select
              label={t('live.setUp.scoring')}
              options={SCORINGS}
              chosen={scoring}
              textOf={(one) => t(`live.scorings.${one}.name`)}
              onChoose={(one) => change({ scoring: one })}
            />
          </>
        )}
        {game === 'teams' && (
          <Select
            label={t('live.setUp.teams')}
            options={range(MIN_TEAMS, MAX_TEAMS)}
            chosen={choices.teams}
            textOf={String}
            onChoose={(teams) => change({ teams })}
          />
        )}
        <ClassSelect classId={choices.classId} onChoose={(classId) => change({ classId })} />
      </div>
      {game !== 'duel' && <p class="note">{t(`live.scorings.${scoring}.way`)}</p>}
    </>
  );
}

/** Only a teacher gets this choice. */
function ClassSelect({
  classId,
  onChoose,
}: {
  readonly classId?: number;
  readonly onChoose: (id?: number) => void;
}): JSX.Element | null {
  const state = useTask(listOwnClasses).state.value;
  const classes = state.status === 'done' ? state.value : undefined;
  const isGone = classId !== undefined && classes?.every(({ id }) => id !== classId) === true;
  useLayoutEffect(() => {
    if (isGone) onChoose(undefined);
  }, [isGone]);
  if (!classes?.length) return null;
  return (
    <Select
      label={t('live.setUp.who')}
      options={[undefined, ...classes.map(({ id }) => id)]}
      chosen={classId}
      textOf={(chosen) => classes.find(({ id }) => id === chosen)?.name ?? t('live.setUp.anybody')}
      onChoose={onChoose}
    />
  );
}

async function listOwnClasses(): Promise<Schemas['ListedClass'][]> {
  if (!account.peek() || !(await fetchProfile()).role) return [];
  return (await unwrap(client.GET('/module_c/api/classes'))).filter(
    ({ isArchived }) => !isArchived,
  );
}

interface SelectProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Option;
  readonly textOf: (option: Option) => string;
  readonly onChoose: (option: Option) => void;
}

function Select<Option>({
  label,
  options,
  chosen,
  textOf,
  onChoose,
}: SelectProps<Option>): JSX.Element {
  return (
    <SelectField
      label={label}
      value={String(chosen)}
      options={options.map((option) => [String(option), textOf(option)])}
      onChoose={(value) => onChoose(options.find((option) => String(option) === value)!)}
    />
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
