import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { MAX_TYPED_ANSWER_CHARACTERS } from '../../../engine/classes/limits';
import { noteRunningTest, testAddress } from '../../account/running-test';
import { client, type Schemas } from '../../client/api';
import { steadyNow } from '../../client/server-clock';
import { formatDuration, t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { at, ATTEMPT, call } from '../api';
import { Button, Prompt, shownAnswer } from '../parts';
import { AnswerSheet, type AttemptPath } from './answer-sheet';

/** Near the end, each key is sent at once. */
const HURRY_MS = 5000;
const WARNING_MS = 60_000;

interface Props {
  readonly test: Schemas['PupilTest'];
  readonly path: AttemptPath;
  /** The server was asked for the test at this `steadyNow`. */
  readonly askedAt: number;
  readonly onEnded: () => void;
}

/** Shows a running attempt. The server keeps the time, and this page only displays it. */
export function Writing({ test, path, askedAt, onEnded }: Props): JSX.Element {
  const attempt = test.attempt!;
  const [sheet] = useState(() => new AnswerSheet(path));
  const [now, setNow] = useState(steadyNow);
  const [isHandingIn, setHandingIn] = useState(false);
  const msLeft = Math.max(0, attempt.msLeft - (Math.max(now, askedAt) - askedAt));
  const isOver = msLeft === 0;
  useLayoutEffect(() => {
    sheet.merge(attempt.answers);
    void sheet.send();
  }, [attempt]);
  useLayoutEffect(() => {
    const timer = setInterval(() => setNow(steadyNow()), 250);
    return (): void => clearInterval(timer);
  }, []);
  useLayoutEffect(() => {
    if (!isOver) return;
    // With no connection, only this timer can say that the games may open again.
    noteRunningTest(testAddress(path.classId, path.testId), false);
    void sheet.send().then(onEnded);
  }, [isOver]);
  useLayoutEffect(() => {
    if (sheet.isLate.value) onEnded();
  }, [sheet.isLate.value]);
  const answers = sheet.answers.value;
  const unanswered = attempt.questions.filter(
    (_, position) => !answers[position]?.text.trim(),
  ).length;
  const handIn = async (): Promise<void> => {
    await sheet.send();
    const failure = sheet.failure.peek();
    if (failure) throw failure;
    await call(client.POST(`${ATTEMPT}/hand-in`, at(path)));
    onEnded();
  };
  const isFailing = sheet.failure.value !== undefined && sheet.unsentCount.value > 0;
  return (
    <>
      <div class="panel test-bar">
        <span
          class={msLeft < WARNING_MS ? 'figure wrong' : 'figure'}
          role="timer"
          aria-label={t('classes.writing.timeLeft')}
        >
          {formatDuration(Math.ceil(msLeft / 1000))}
        </span>
        <span>
          {t('classes.writing.answered', {
            answered: attempt.questions.length - unanswered,
            total: attempt.questions.length,
          })}
        </span>
        <span class={isFailing ? 'wrong' : 'note'} role="status">
          {t(
            `classes.writing.${isFailing ? 'unsent' : isOver ? 'timeIsUp' : sheet.unsentCount.value > 0 ? 'saving' : 'saved'}`,
          )}
        </span>
        {!isOver && (
          <Button isPrimary onClick={() => setHandingIn(true)}>
            {t('classes.writing.handIn')}
          </Button>
        )}
      </div>
      <ol class="questions" translate={false}>
        {attempt.questions.map((question, position) => (
          <li key={position} class="panel">
            <AnswerField
              {...{ question, position }}
              language={test.language}
              isDisabled={isOver}
              text={answers[position]?.text ?? ''}
              onAnswer={(text) =>
                sheet.give(
                  position,
                  text,
                  attempt.msSpent + steadyNow() - askedAt,
                  !question.options && msLeft > HURRY_MS,
                )
              }
              onLeave={() => void sheet.send()}
            />
          </li>
        ))}
      </ol>
      <p class="note">{t('classes.writing.closed')}</p>
      {isHandingIn && (
        <ConfirmDialog
          title={t('classes.writing.handInTitle')}
          action={t('classes.writing.handIn')}
          tone="primary"
          onConfirm={handIn}
          onClose={() => setHandingIn(false)}
        >
          <p>{t('classes.writing.handInText')}</p>
          {unanswered > 0 && (
            <p class="notice caution">{t('classes.writing.unanswered', { unanswered })}</p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}

function AnswerField(props: {
  readonly question: Schemas['AskedQuestionResponse'];
  readonly position: number;
  readonly language: string;
  readonly text: string;
  readonly isDisabled: boolean;
  readonly onAnswer: (text: string) => void;
  readonly onLeave: () => void;
}): JSX.Element {
  const { question, position, language, text, onAnswer } = props;
  const id = useId();
  const goOnAtEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.repeat) return;
    props.onLeave();
    const next = (event.target as Element).closest('li')!.nextElementSibling;
    (next?.querySelector<HTMLElement>(':checked') ?? next?.querySelector('input'))?.focus();
    next?.scrollIntoView({ block: 'center' });
  };
  return (
    <fieldset disabled={props.isDisabled} onKeyDown={goOnAtEnter}>
      <legend id={id}>
        <span class="place">{position + 1}</span>
        <Prompt {...{ question, language }} />
      </legend>
      {question.options?.map((option, place) => (
        <label key={place} class={option === text ? 'option chosen' : 'option'}>
          <input
            type="radio"
            name={id}
            checked={option === text}
            onChange={() => onAnswer(option)}
          />
          <bdi>{shownAnswer(question, option, language)}</bdi>
        </label>
      )) ?? (
        <>
          <input
            class="text-box"
            lang="en"
            aria-labelledby={id}
            value={text}
            maxLength={MAX_TYPED_ANSWER_CHARACTERS}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            onInput={(event) => onAnswer(event.currentTarget.value)}
            onBlur={props.onLeave}
          />
          {/\p{Script=Cyrillic}/u.test(text) && (
            <p class="notice caution" role="status">
              {t('play.wrongLayout')}
            </p>
          )}
        </>
      )}
    </fieldset>
  );
}
