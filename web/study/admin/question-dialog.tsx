import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { inLanguage, isSection, MAX_OPTIONS, STATUSES, type Wording } from '../../../engine/study';
import { checkQuestion, patchQuestion } from '../../../formats/study/question';
import { language } from '../../app/settings/settings';
import { t } from '../../app/translate';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Segments } from '../../ui/segments';
import { Task } from '../../ui/task';
import { Waiting } from '../parts';
import {
  entries,
  type ManagedCourse,
  type ManagedEntry,
  type ManagedQuestion,
  questions,
} from './api';
import { checked, Choice, Text, ToolButton, topicChoices } from './fields';
import { type Editing, useLanguages } from './languages';
import { PictureField } from './pictures';
import { Versions } from './versions';

interface Props {
  readonly course: ManagedCourse;
  /** None for a new one. */
  readonly serial: number | undefined;
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}

export function QuestionDialog({ course, serial, onDone, onClose }: Props): JSX.Element {
  const task = useMemo(
    () =>
      Task.started(() =>
        Promise.all([
          serial === undefined ? undefined : questions.find(course.id, serial),
          entries.list(course.id),
        ]),
      ),
    [serial],
  );
  const state = task.state.value;
  return (
    <Dialog
      title={t(serial === undefined ? 'editor.questions.add' : 'editor.questions.edit')}
      wide
      onClose={onClose}
    >
      {(close) => {
        if (state.status !== 'done') return <Waiting task={task} />;
        const [question, handbook] = state.value;
        const finish = (news: string): void => {
          onDone(news);
          close();
        };
        return (
          <>
            <Editor {...{ course, question, handbook, finish, close }} />
            {question && question.version > 1 && (
              <Versions {...{ course, question }} onDone={finish} />
            )}
          </>
        );
      }}
    </Dialog>
  );
}

function Editor(props: {
  readonly course: ManagedCourse;
  readonly question: ManagedQuestion | undefined;
  readonly handbook: readonly ManagedEntry[];
  readonly finish: (news: string) => void;
  readonly close: () => void;
}): JSX.Element {
  const { course, question, handbook, finish, close } = props;
  const {
    topic = '',
    ticket = '',
    rule = '',
    sign = '',
    image = '',
    status = 'draft',
  } = question ?? {};
  const [shared, setShared] = useState({
    topic,
    ticket: String(ticket),
    rule,
    sign,
    image,
    status,
  });
  const set =
    <Name extends keyof typeof shared>(name: Name) =>
    (value: (typeof shared)[Name]): void =>
      setShared((now) => ({ ...now, [name]: value }));
  const { all, shown, change, bar } = useLanguages<Wording>(
    question?.wordings ?? [{ lang: language.peek(), text: '', options: [], correct: 1 }],
  );
  const choices = (holds: (entry: ManagedEntry) => boolean): [string, string][] => [
    ['', t('none')],
    ...handbook
      .filter(holds)
      .map(({ kind, id, wordings }): [string, string] => [
        id,
        `${kind === 'sign' ? `${id} ` : ''}${inLanguage(wordings, language.value).title}`,
      ]),
  ];
  const save = async (): Promise<void> => {
    const begun = all.filter(({ text, options }) => [text, ...options].join('').trim() !== '');
    const body = checked(() =>
      patchQuestion(question?.id ?? '', checkQuestion({ ...shared, wordings: begun })),
    );
    const saved = await questions.save(
      course.id,
      { ...body, status: shared.status, version: question?.version },
      question?.serial,
    );
    finish(t('admin.saved', { name: saved.id }));
  };

  return (
    <Form
      action={t('admin.save')}
      onSubmit={save}
      beside={<ToolButton text={t('cancel')} onClick={close} />}
    >
      {bar}
      <Text
        label={t('editor.questions.text')}
        rows={2}
        value={shown.text}
        onText={(text) => change({ text })}
      />
      <OptionFields {...{ shown, change }} />
      <Text
        label={t('editor.questions.explanation')}
        rows={2}
        value={shown.explanation}
        onText={(explanation) => change({ explanation })}
      />
      <div class="pair">
        <Choice
          label={t('editor.topic')}
          value={shared.topic}
          choices={topicChoices(course)}
          onChoose={set('topic')}
        />
        <Choice
          label={t('editor.questions.rule')}
          value={shared.rule}
          choices={choices(isSection)}
          onChoose={set('rule')}
        />
        <Choice
          label={t('editor.kinds.sign')}
          value={shared.sign}
          choices={choices(({ kind }) => kind === 'sign')}
          onChoose={set('sign')}
        />
        <Text label={t('editor.questions.ticket')} value={shared.ticket} onText={set('ticket')} />
      </div>
      <PictureField course={course.id} name={shared.image} onName={set('image')} />
      <Segments
        legend={t('editor.status')}
        choices={STATUSES}
        chosen={shared.status}
        textOf={(one) => t(`editor.statuses.${one}`)}
        onChoose={set('status')}
      />
    </Form>
  );
}

/** Those that are left empty are dropped. */
function OptionFields({ shown, change }: Pick<Editing<Wording>, 'shown' | 'change'>): JSX.Element {
  // A language that agreed with this one has its options in the same order.
  const mark = (correct: number): void =>
    change({ correct }, (other) => other.correct === shown.correct);
  const options = Array.from({ length: MAX_OPTIONS }, (_, place) => shown.options[place] ?? '');
  return (
    <fieldset class="option-fields">
      <legend class="label">{t('editor.questions.options')}</legend>
      {options.map((text, place) => (
        <div key={place}>
          <input
            type="radio"
            name="correct"
            aria-label={t('editor.questions.isRight', { number: place + 1 })}
            checked={shown.correct === place + 1}
            onChange={() => mark(place + 1)}
          />
          <textarea
            class="text-box"
            rows={1}
            aria-label={t('editor.questions.option', { number: place + 1 })}
            value={text}
            onInput={(event) => change({ options: options.with(place, event.currentTarget.value) })}
          />
        </div>
      ))}
    </fieldset>
  );
}
