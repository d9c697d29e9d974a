import type { JSX } from 'preact';
import { nextTicket, standingIn, type TestStanding, ticketTest } from '../../../engine/study';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { testOf } from '../addresses';
import type { Study } from '../data/use-study';
import { Bar, Heading, Ticked } from '../parts';

export function Tickets({ study: { learner } }: { readonly study: Study }): JSX.Element {
  const { deck } = learner;
  const next = nextTicket(learner)?.number;
  return (
    <section class="panel stack">
      <div class="heading-row">
        <Heading>{t('study.ways.tickets')}</Heading>
        {next !== undefined && (
          <Link to={testOf(deck.course.id, 'ticket', next)} class="button small primary">
            {t('study.nextTicket', { number: next })}
          </Link>
        )}
      </div>
      <ul class="tiles tickets">
        {deck.tickets.map(({ number, ids }) => {
          const standing = standingIn(learner, ticketTest(number), ids);
          return (
            <li key={number}>
              <Link to={testOf(deck.course.id, 'ticket', number)} class="tile">
                <h3>
                  {t('study.ticket', { number })}
                  {standing.marks && <Ticked />}
                </h3>
                <p class="note">
                  {noteOn(standing, ids.length)}
                  {standing.answered > 0 && <Bar value={standing.answered} max={ids.length} />}
                </p>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function noteOn({ answered, marks, unseen }: TestStanding, size: number): string {
  if (answered > 0) return t('study.notes.answered', { done: answered, size });
  if (marks) return t('study.marks', { ...marks });
  return unseen > 0 && unseen < size
    ? t('study.notes.unseen', { unseen })
    : t('study.questions', { count: size });
}
