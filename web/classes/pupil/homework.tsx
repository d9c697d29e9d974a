import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_PUPIL_NAME_CHARACTERS } from '../../../engine/classes/limits';
import { testAddress } from '../../account/running-test';
import { owner } from '../../client/account';
import { client, type Schemas } from '../../client/api';
import { syncState } from '../../client/sync-state';
import { Link, navigate } from '../../core/router';
import { t } from '../../core/translate';
import { Field, Form, type Values } from '../../ui/form';
import { practiseNow } from '../../words/addresses';
import { at, call, OWN_CLASSES } from '../api';
import { Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import {
  describeCell,
  describeGoal,
  describeMark,
  formatClassTime,
  formatDueDay,
  titleOf,
} from '../wording';
import { sendLeftoverAnswers } from './answer-sheet';

type OwnClass = Schemas['OwnClass'];
type Due = Schemas['DueAssignment'];

/** Shows a pupil what is due in each of their classes. A teacher may be a pupil too, and otherwise sees nothing. */
export function Homework({
  isForTeacher = false,
}: {
  readonly isForTeacher?: boolean;
}): JSX.Element | null {
  const accountId = owner.value;
  const classes = useLoaded(() => call(client.GET(OWN_CLASSES, at({ accountId }))), [], 15_000);
  // Work that has only just been synced changes what is due.
  const isSynced = syncState.value.status === 'synced';
  useLayoutEffect(() => {
    if (!isSynced) return;
    classes.reload();
    sendLeftoverAnswers();
  }, [isSynced]);
  if (isForTeacher && !classes.value?.length) return null;
  return (
    <Shown loaded={classes}>
      {(all) => (
        <>
          {syncState.value.status === 'behind' && (
            <p class="notice caution">{t('classes.homework.unsynced')}</p>
          )}
          {all.map((own) => (
            <ClassPanel key={own.id} own={own} />
          ))}
          <JoinForm isOpen={all.length === 0} onAsked={classes.reload} />
        </>
      )}
    </Shown>
  );
}

function ClassPanel({ own }: { readonly own: OwnClass }): JSX.Element {
  const isWriting = own.tests.some(({ state }) => state === 'running');
  const tests = own.tests.map((test) => ({
    isOpen: test.state !== 'finished' && test.state !== 'missed',
    item: <TestItem key={`test ${test.id}`} {...{ own, test }} />,
  }));
  const assignments = own.assignments.map((due) => ({
    isOpen: due.result.percent < 100,
    item: <AssignmentItem key={due.id} due={due} canStart={!isWriting} />,
  }));
  const open = [...tests, ...assignments].filter(({ isOpen }) => isOpen);
  const closed = [...assignments, ...tests].filter(({ isOpen }) => !isOpen).reverse();
  return (
    <section class="panel" aria-label={own.name}>
      <h2>
        <bdi>{own.name}</bdi> · <bdi>{own.pupilName}</bdi>
      </h2>
      {open.length > 0 ? (
        <ul class="due">{open.map(({ item }) => item)}</ul>
      ) : (
        <p class="note">
          {t(own.isWaiting ? 'classes.homework.waiting' : 'classes.homework.none')}
        </p>
      )}
      {closed.length > 0 && (
        <>
          <h3 class="label">{t('classes.homework.finished')}</h3>
          <ul class="due">{closed.map(({ item }) => item)}</ul>
        </>
      )}
    </section>
  );
}

function AssignmentItem({
  due,
  canStart,
}: {
  readonly due: Due;
  readonly canStart: boolean;
}): JSX.Element {
  const { result, isOver } = due;
  const isDone = result.percent === 100;
  return (
    <li>
      <div>
        <strong>
          <bdi>{titleOf(due)}</bdi>
        </strong>
        <span class="note">{describeGoal(due)}</span>
      </div>
      <span class={isOver && !isDone ? 'wrong' : 'note'}>
        {t(isOver && !isDone ? 'classes.homework.overdue' : 'classes.homework.due', {
          day: formatDueDay(due.dueDay),
        })}
      </span>
      <span class={`status is-${result.status}`}>{describeCell(result)}</span>
      {!isDone && canStart && (
        <button
          type="button"
          class="button small primary"
          aria-label={`${t('classes.homework.start')}: ${titleOf(due)}`}
          onClick={() => start(due)}
        >
          {t('classes.homework.start')}
        </button>
      )}
    </li>
  );
}

function TestItem({
  own,
  test,
}: {
  readonly own: OwnClass;
  readonly test: Schemas['DueTest'];
}): JSX.Element {
  const { state, right } = test;
  const action =
    state === 'ready' ? 'open' : state === 'running' ? 'goOn' : right !== undefined && 'answers';
  const time = formatClassTime(state === 'notOpen' ? test.opensAt : test.closesAt, own.timeZone);
  return (
    <li>
      <div>
        <strong>{t('classes.testOf', { title: titleOf(test) })}</strong>
        <span class="note">
          {t('classes.testSize', { questions: test.questionCount, minutes: test.minutes })}
        </span>
      </div>
      <span class="note">
        {t(state === 'notOpen' ? 'classes.opens' : 'classes.closes', { time })}
      </span>
      <span class={`status is-${state}`}>
        {right === undefined ? t(`classes.states.${state}`) : describeMark(right, test)}
      </span>
      {action && (
        <Link
          to={testAddress(own.id, test.id)}
          class={action === 'answers' ? 'button small' : 'button small primary'}
        >
          {t(`classes.homework.${action}`)}
        </Link>
      )}
    </li>
  );
}

/** Opens the game in which an assignment is done, at the next thing to do. */
function start({ goal, source, remaining }: Due): void {
  const course = source.replace('course-', 'study/');
  if (goal === 'recall') practiseNow(remaining, source);
  else if (goal === 'finish') navigate(`campaign?homework=${encodeURIComponent(source)}`);
  else if (goal === 'tickets') navigate(`${course}/test/ticket?which=${remaining[0]!}`);
  else if (goal === 'exam') navigate(`${course}/exam`);
  else navigate('campaign/keyboard?homework');
}

function JoinForm({
  isOpen,
  onAsked,
}: {
  readonly isOpen: boolean;
  readonly onAsked: () => void;
}): JSX.Element {
  const join = async ({ code = '', name = '' }: Values): Promise<string> => {
    await call(
      client.POST(OWN_CLASSES, { ...at({ accountId: owner.peek() }), body: { code, name } }),
    );
    onAsked();
    return t('classes.homework.waiting');
  };
  return (
    <details class="panel narrow" open={isOpen}>
      <summary>{t('classes.join.title')}</summary>
      <Form action={t('classes.join.action')} draft="choice.joinClass" onSubmit={join}>
        <Field label={t('classes.code')} name="code" maxLength={20} required />
        <Field
          label={t('classes.join.name')}
          name="name"
          maxLength={MAX_PUPIL_NAME_CHARACTERS}
          required
        />
        <p class="note">{t('classes.join.note')}</p>
      </Form>
    </details>
  );
}
