import type { JSX } from 'preact';
import { due, mistakes, nextTicket } from '../../../engine/study';
import { Link } from '../../core/router';
import { formatNumber, t } from '../../core/translate';
import { Icon } from '../../ui/icon';
import { pageOf, testOf } from '../addresses';
import { type Study, useFixedGoal } from '../data/use-study';
import { Bar, Heading } from '../parts';

const STEPS_SHOWN = 3;

/** The day's goal, and what to do towards it, the most useful first. */
export function Today({ study }: { readonly study: Study }): JSX.Element {
  const { goal, answered, daysLeft } = study.plan;
  useFixedGoal(study);
  return (
    <section class="panel stack today">
      <Heading>{t('study.home.today')}</Heading>
      <p class="goal">
        <b class="figure">{formatNumber(answered)}</b> {t('study.home.ofGoal', { goal })}
        {answered >= goal && (
          <span class="met">
            <Icon name="tick" /> {t('study.home.goalMet')}
          </span>
        )}
        <Bar value={answered} max={goal} />
      </p>
      {daysLeft !== undefined && (
        <p class="note">{t('study.home.daysLeft', { count: daysLeft })}</p>
      )}
      <ol class="steps">
        {stepsOf(study).map(([to, text], place) => (
          <li key={to}>
            <Link to={to} class={`button small ${place === 0 ? 'primary' : ''}`}>
              {text}
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}

function stepsOf({ learner, now }: Study): (readonly [to: string, text: string])[] {
  const { id } = learner.deck.course;
  const wrong = mistakes(learner).length;
  const waiting = due(learner, now).length;
  const number = nextTicket(learner)?.number;
  const steps = [
    wrong > 0 &&
      ([testOf(id, 'mistakes'), t('study.home.steps.mistakes', { count: wrong })] as const),
    waiting > 0 && ([testOf(id, 'review'), t('study.home.steps.due', { count: waiting })] as const),
    number !== undefined &&
      ([testOf(id, 'ticket', number), t('study.ticket', { number })] as const),
    [pageOf(id, 'exam'), t('study.home.steps.exam')] as const,
  ];
  return steps.filter((step) => step !== false).slice(0, STEPS_SHOWN);
}
