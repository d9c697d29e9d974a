import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Draft } from '../../../engine/progress/event';
import {
  answerDraft,
  type Card,
  type Deck,
  errorsIn,
  type Exam,
  type ExamResult,
  resultOf,
  studyDraft,
} from '../../../engine/study';
import { Link, navigate } from '../../app/router';
import { formatDuration, t } from '../../app/translate';
import { FormDialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { pageOf, testOf } from '../addresses';
import { sendFeedback, tallyAnswer } from '../data/feedback';
import { useTicks } from '../data/use-study';
import { HomeLink, Waiting } from '../parts';
import { AnswersReview } from './review';
import { Runner } from './runner';
import type { Test } from './test';
import { useExam } from './use-exam';

const TICK_MS = 500;
const HURRY_SECONDS = 60;

/** The exam that is under way, or the review of the last. */
export function ExamPage({ deck }: { readonly deck: Deck }): JSX.Element {
  const { id: course } = deck.course;
  const { exam, note } = useExam(course) ?? {};
  const result = exam && resultOf(exam, Date.now());
  useTicks(TICK_MS);
  useLayoutEffect(() => {
    if (exam === null) navigate(pageOf(course, 'exam'), 'replaceState');
    if (!result) return;
    void sendFeedback();
    // So that a clock which is set back does not open it again.
    if (result.ending === 'time' && !exam.isStopped)
      note!(studyDraft('study.stop', course, { exam: exam.id }));
  }, [exam?.id, exam === null, result?.ending]);

  if (!exam || !note) return <Waiting />;
  return result ? (
    <Outcome {...{ deck, exam, result }} />
  ) : (
    <Sitting key={exam.id} {...{ deck, exam, note }} />
  );
}

function Sitting(props: {
  readonly deck: Deck;
  readonly exam: Exam;
  readonly note: (draft: Draft) => void;
}): JSX.Element {
  const { deck, exam, note } = props;
  const { id: course } = deck.course;
  const [isLeaving, setLeaving] = useState(false);
  const seconds = Math.ceil((exam.endsAt - Math.max(Date.now(), exam.lastAt)) / 1000);
  const answer = (place: number, option: number, spent: number): void => {
    const card = exam.cards[place]!;
    if (resultOf(exam, Date.now())) return;
    note(answerDraft(course, card, option, spent, { exam: exam.id }));
    tallyAnswer(course, card.id, option === card.right);
  };
  const giveUp = (): Promise<void> => {
    note(studyDraft('study.stop', course, { exam: exam.id }));
    return Promise.resolve();
  };

  return (
    <Runner deck={deck} test={testOfExam(exam)} title={t('study.ways.exam')} onAnswer={answer}>
      <span
        class={`exam-figure ${seconds <= HURRY_SECONDS ? 'wrong' : ''}`}
        role="timer"
        aria-label={t('study.exam.left')}
      >
        <Icon name="clock" /> {formatDuration(seconds)}
      </span>
      <span class="spoken" role="status">
        {seconds <= HURRY_SECONDS && t('study.exam.hurry')}
      </span>
      <span class={`exam-figure ${errorsIn(exam) > 0 ? 'wrong' : ''}`}>
        {t('study.exam.errorsMade', { made: errorsIn(exam), allowed: exam.allowedErrors })}
      </span>
      <button type="button" class="quiet-button" onClick={() => setLeaving(true)}>
        {t('study.exam.giveUp')}
      </button>
      {isLeaving && (
        <FormDialog
          title={t('study.exam.giveUpTitle')}
          action={t('study.exam.giveUp')}
          tone="danger"
          onSubmit={giveUp}
          onClose={() => setLeaving(false)}
        >
          <p>{t('study.exam.giveUpText')}</p>
        </FormDialog>
      )}
    </Runner>
  );
}

function Outcome(props: {
  readonly deck: Deck;
  readonly exam: Exam;
  readonly result: ExamResult;
}): JSX.Element {
  const { deck, exam, result } = props;
  const passed = result.ending === 'passed';
  const text = t(`study.exam.endings.${result.ending}`, { time: formatDuration(result.seconds) });
  return (
    <AnswersReview
      deck={deck}
      test={testOfExam(exam)}
      title={t(passed ? 'study.exam.passed' : 'study.exam.failed')}
      ending={{ passed, text }}
    >
      <Link to={pageOf(deck.course.id, 'exam')} class="button small primary">
        {t('study.exam.another')}
      </Link>
      {errorsIn(exam) > 0 && (
        <Link to={testOf(deck.course.id, 'mistakes')} class="button small">
          {t('study.ways.mistakes')}
        </Link>
      )}
      <HomeLink deck={deck} />
    </AnswersReview>
  );
}

function testOfExam({ cards, chosen }: Exam): Test {
  return {
    size: cards.length,
    cardAt: (place): Card => cards[place]!,
    optionAt: (place): number | undefined => chosen[place],
    verdictAt: (place): boolean | undefined =>
      chosen[place] === undefined ? undefined : chosen[place] === cards[place]!.right,
  };
}
