import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { kindOfSource } from '../../../engine/classes/goals';
import { MAX_TEST_MINUTES, MAX_TEST_QUESTIONS } from '../../../engine/classes/limits';
import {
  TEST_LANGUAGES,
  type TestLanguage,
  WORD_QUESTION_KINDS,
} from '../../../engine/classes/test-question';
import { DAY_MS } from '../../../engine/core/time';
import { timeOfWallTime, wallTimeOf } from '../../../formats/time-zone';
import { useVersionedEdit } from '../../admin/use-versioned-edit';
import { client, LONG_TIMEOUT, type Schemas } from '../../client/api';
import { randomSeed } from '../../client/database';
import { LANGUAGE_NAMES } from '../../core/languages';
import { navigate } from '../../core/router';
import { shownLanguage, t } from '../../core/translate';
import { Field } from '../../ui/form';
import { Icon } from '../../ui/icon';
import { RetryNotice } from '../../ui/retry-notice';
import { Segments } from '../../ui/segments';
import { useTask } from '../../ui/task';
import { useDraft } from '../../ui/use-draft';
import { at, call, CLASS, type Question, type SchoolClass, type Test, TEST } from '../api';
import { RightAnswers } from '../marked-answers';
import { Prompt, Rows, shownAnswer, Ticks } from '../parts';
import { bind, type Edit, EditDialog } from './edit-dialog';
import { draftKeyIn } from './tab';
import { isChosen, useMaterial } from './use-material';

interface Props {
  readonly schoolClass: SchoolClass;
  readonly onClose: () => void;
}

type Times = Record<'minutes' | 'opensAt' | 'closesAt', string>;

/** Makes a test in one step. Its preview shows the very questions that it will have. */
export function NewTestDialog({ schoolClass, onClose }: Props): JSX.Element {
  const { id: classId, timeZone } = schoolClass;
  const [firstSeed] = useState(randomSeed);
  const draft = useDraft(draftKeyIn(schoolClass, 'test.new'), {
    source: '',
    kinds: [...WORD_QUESTION_KINDS],
    count: '10',
    language: (shownLanguage.value === 'uz-Cyrl'
      ? 'uz'
      : shownLanguage.value) satisfies TestLanguage,
    seed: firstSeed,
    minutes: '15',
    opensAt: '',
    closesAt: wallTimeOf(Date.parse(schoolClass.now) + DAY_MS, timeZone),
  });
  const values = draft.value;
  const change = (changes: Partial<typeof values>): void => draft.set({ ...values, ...changes });
  const edit = {
    values,
    change,
    began: undefined,
    hasWork: draft.exists,
    drop: draft.drop,
    notice: undefined,
  };
  const { source, kinds, language, seed } = values;
  const material = useMaterial(schoolClass, {
    source,
    onChoose: (chosen) => change({ source: chosen }),
  });
  const content = {
    source,
    kinds,
    language,
    seed,
    count: Math.min(Math.round(Number(values.count)), MAX_TEST_QUESTIONS),
  };
  const isComplete = isChosen(source) && kinds.length > 0 && content.count > 0;
  const previewing = useTask(
    async () =>
      isComplete
        ? call(
            client.POST(`${CLASS}/tests/preview`, {
              ...at({ classId }),
              body: content,
              ...LONG_TIMEOUT,
            }),
          )
        : undefined,
    [JSON.stringify(content)],
  );
  const preview = previewing.state.value;
  const questions = preview.status === 'done' ? preview.value : undefined;
  const published = questions?.filter(({ isPublished }) => isPublished).length ?? 0;
  const create = async (): Promise<void> => {
    const body = { ...content, ...toTimes(values, timeZone) };
    const { id } = await call(
      client.POST(`${CLASS}/tests`, { ...at({ classId }), body, ...LONG_TIMEOUT }),
    );
    draft.drop();
    onClose();
    navigate(`classes/${classId}/tests/${id}`);
  };
  return (
    <>
      <EditDialog
        wide
        {...{ edit, onClose }}
        title={t('classes.test.new')}
        action={t('classes.test.create')}
        disabled={!questions}
        onSubmit={create}
      >
        {material.fields}
        <div class="pair">
          <Field
            label={t('classes.test.questions')}
            {...bind(edit, 'count')}
            type="number"
            min={1}
            max={MAX_TEST_QUESTIONS}
            required
          />
          <Segments
            legend={t('classes.test.language')}
            choices={TEST_LANGUAGES}
            chosen={language}
            textOf={(one) => LANGUAGE_NAMES[one]}
            onChoose={(chosen) => change({ language: chosen })}
          />
        </div>
        {(kinds.length === 0 ||
          kindOfSource(source) === 'words' ||
          questions?.some(({ kind }) => kind !== 'course')) && (
          <Ticks
            legend={t('classes.test.kinds')}
            options={WORD_QUESTION_KINDS.map((kind) => [kind, t(`classes.asks.${kind}`)])}
            chosen={kinds}
            onChoose={(chosen) => change({ kinds: chosen })}
          />
        )}
        <TimeFields edit={edit} isNew />
        {preview.status === 'failed' && (
          <RetryNotice message={preview.failure.describe()} onRetry={previewing.run} />
        )}
        {published > 0 && (
          <p class="notice caution">{t('classes.test.published', { published })}</p>
        )}
        {questions && questions.length < content.count && (
          <p class="notice caution">{t('classes.test.fewer', { questions: questions.length })}</p>
        )}
        {questions && (
          <div class="preview">
            <QuestionTable {...{ questions, language }} />
            <button
              type="button"
              class="quiet-button"
              onClick={() => change({ seed: randomSeed() })}
            >
              <Icon name="arrows" />
              {t('classes.test.redraw')}
            </button>
          </div>
        )}
      </EditDialog>
      {material.dialog}
    </>
  );
}

export function TimesDialog({
  schoolClass,
  test,
  onDone,
  onClose,
}: Props & { readonly test: Test; readonly onDone: () => void }): JSX.Element {
  const { id: classId, timeZone } = schoolClass;
  const path = at({ classId, testId: test.id });
  const timesOf = ({ minutes, opensAt, closesAt }: Test): Times => ({
    minutes: String(minutes),
    opensAt: wallTimeOf(Date.parse(opensAt), timeZone),
    closesAt: wallTimeOf(Date.parse(closesAt), timeZone),
  });
  const edit = useVersionedEdit<Test, Times>({
    draft: draftKeyIn(schoolClass, `test.${test.id}`),
    stored: test,
    valuesOf: (stored) => timesOf(stored!),
    fetch: () => call(client.GET(TEST, path)),
    fieldsOf: (stored) =>
      Object.entries(timesOf(stored)).map(([name, text]) => ({
        label: t(`classes.test.${name as keyof Times}`),
        text,
      })),
  });
  const save = (): Promise<void> =>
    edit
      .save((times, began) =>
        call(
          client.PUT(TEST, {
            ...path,
            body: { ...toTimes(times, timeZone), version: began!.version },
          }),
        ),
      )
      .then(onDone);
  return (
    <EditDialog
      wide
      {...{ edit, onClose }}
      title={t('classes.test.times')}
      action={t('admin.save')}
      onSubmit={save}
    >
      <TimeFields edit={edit} />
      <p class="note">{t('classes.test.timesNote')}</p>
    </EditDialog>
  );
}

function TimeFields({
  edit,
  isNew,
}: {
  readonly edit: Edit<Times>;
  readonly isNew?: boolean;
}): JSX.Element {
  return (
    <div class="pair">
      <Field
        label={t('classes.test.minutes')}
        {...bind(edit, 'minutes')}
        type="number"
        min={1}
        max={MAX_TEST_MINUTES}
        required
      />
      <Field
        label={t(isNew ? 'classes.test.opensOrNow' : 'classes.test.opensAt')}
        {...bind(edit, 'opensAt')}
        {...DATE_AND_TIME}
        required={!isNew}
      />
      <Field
        label={t('classes.test.closesAt')}
        {...bind(edit, 'closesAt')}
        {...DATE_AND_TIME}
        required
      />
    </div>
  );
}

const DATE_AND_TIME = {
  type: 'datetime-local',
  min: '2000-01-02T00:00',
  max: '2099-12-30T00:00',
} as const;

function toTimes({ minutes, opensAt, closesAt }: Times, timeZone: string): Schemas['TestEdit'] {
  const inUtc = (wallTime: string): string =>
    new Date(timeOfWallTime(wallTime, timeZone)).toISOString();
  return {
    minutes: Number(minutes),
    opensAt: opensAt ? inUtc(opensAt) : undefined,
    closesAt: inUtc(closesAt),
  };
}

export function QuestionTable({
  questions,
  language,
}: {
  readonly questions: readonly Question[];
  readonly language: string;
}): JSX.Element {
  return (
    <Rows
      label={t('classes.test.preview')}
      class="paper"
      headings={[
        t('classes.paper.question'),
        t('classes.paper.options'),
        t('classes.paper.expected'),
      ]}
    >
      {questions.map((question, index) => (
        <tr key={index}>
          <td class="asked">
            <Prompt {...{ question, language }} />
          </td>
          <td>
            {question.options?.map((option) => shownAnswer(question, option, language)).join(' · ')}
          </td>
          <td>
            <RightAnswers {...{ question, language }} />
            {question.isPublished && <span class="badge">{t('classes.test.public')}</span>}
          </td>
        </tr>
      ))}
    </Rows>
  );
}
