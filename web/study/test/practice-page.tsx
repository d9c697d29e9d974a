import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Deck, nextTicket } from '../../../engine/study';
import { address, Link, navigate } from '../../app/router';
import { t } from '../../app/translate';
import { FormDialog } from '../../ui/dialog';
import { Task } from '../../ui/task';
import { pageOf, testOf } from '../addresses';
import { useStudy } from '../data/use-study';
import { Heading, HomeLink, Waiting } from '../parts';
import { topicName } from '../texts';
import { layOut, type Practice } from './lay-out';
import { AnswersReview } from './review';
import { Runner } from './runner';

/** Its questions are chosen once for each visit to its address, whatever is published meanwhile. */
export function PracticePage({
  deck,
  way,
}: {
  readonly deck: Deck;
  readonly way: string;
}): JSX.Element {
  const task = useMemo(
    () => Task.started(() => layOut(deck, way, address.peek().query.get('which'))),
    [address.value],
  );
  const state = task.state.value;
  const isBarred = state.status === 'done' && !state.value;
  useLayoutEffect(() => {
    if (isBarred) navigate(pageOf(deck.course.id), 'replaceState');
  }, [isBarred]);
  if (state.status !== 'done' || !state.value) return <Waiting task={task} />;
  return <Practising practice={state.value} />;
}

function Practising({ practice }: { readonly practice: Practice }): JSX.Element {
  const { way, which, sitting } = practice;
  const { deck } = sitting.learner;
  const [step, setStep] = useState<'asking' | 'restarting' | 'reviewing'>(
    sitting.isFinished ? 'reviewing' : 'asking',
  );
  const own = testOf(deck.course.id, way, way === 'ticket' || way === 'topic' ? which : undefined);
  const title =
    way === 'ticket'
      ? t('study.ticket', { number: which })
      : way === 'topic'
        ? topicName(deck.course, which)
        : t(`study.ways.${way}`);

  if (sitting.size === 0) {
    return (
      <section class="panel stack">
        <Heading>{title}</Heading>
        <p>{t(`study.empty.${way}`)}</p>
        <div class="buttons">
          <HomeLink deck={deck} />
        </div>
      </section>
    );
  }
  if (step === 'reviewing') {
    return (
      <AnswersReview deck={deck} test={sitting} title={title}>
        <Onwards practice={practice} own={own} />
      </AnswersReview>
    );
  }
  return (
    <Runner
      {...{ deck, title }}
      test={sitting}
      explains
      remarkAt={(place) => remarkOn(sitting.toClearAt(place))}
      onAnswer={(place, option, seconds) => sitting.answer(place, option, seconds)}
      onEnd={() => setStep('reviewing')}
    >
      {sitting.isResumed && (
        <button type="button" class="quiet-button" onClick={() => setStep('restarting')}>
          {t('study.test.restart')}
        </button>
      )}
      <button type="button" class="quiet-button" onClick={() => setStep('reviewing')}>
        {t('study.test.stop')}
      </button>
      {step === 'restarting' && (
        <FormDialog
          title={t('study.test.restartTitle')}
          action={t('study.test.restart')}
          onSubmit={() => sitting.restart().then(() => navigate(own, 'replaceState'))}
          onClose={() => setStep('asking')}
        >
          <p>{t('study.test.restartText')}</p>
        </FormDialog>
      )}
    </Runner>
  );
}

function Onwards({
  practice,
  own,
}: {
  readonly practice: Practice;
  readonly own: string;
}): JSX.Element {
  const { way, sitting } = practice;
  const { deck } = sitting.learner;
  const study = useStudy(deck);
  const number =
    way === 'ticket' && sitting.isFinished && study ? nextTicket(study.learner)?.number : undefined;
  return (
    <>
      {number !== undefined && (
        <Link to={testOf(deck.course.id, 'ticket', number)} class="button small primary">
          {t('study.nextTicket', { number })}
        </Link>
      )}
      <Link to={own} class={`button small ${number === undefined ? 'primary' : ''}`}>
        {t(sitting.isFinished && way !== 'review' ? 'study.test.again' : 'study.test.goOn')}
      </Link>
      <HomeLink deck={deck} />
    </>
  );
}

function remarkOn(toClear: number | undefined): string | undefined {
  if (toClear === undefined) return undefined;
  return toClear === 0 ? t('study.test.cleared') : t('study.test.toClear', { count: toClear });
}
