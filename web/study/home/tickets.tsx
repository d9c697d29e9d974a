import type { JSX } from 'preact';
import { nextTicket, ticketTest } from '../../../engine/study';
import { Link } from '../../app/router';
import { t } from '../../app/translate';
import { testOf } from '../addresses';
import type { Study } from '../data/use-study';
import { Bar, Heading, Ticked } from '../parts';

export function Tickets({ study: { learner } }: { readonly study: Study }): JSX.Element {
  const { deck, record } = learner;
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
          const marks = record.finished.get(ticketTest(number));
          const begun = record.underWay.get(ticketTest(number));
          const done = ids.filter((id) => begun?.has(id)).length;
          return (
            <li key={number}>
              <Link to={testOf(deck.course.id, 'ticket', number)} class="tile">
                <h3>
                  {t('study.ticket', { number })}
                  {marks && <Ticked />}
                </h3>
                <p class="note">
                  {done > 0 && t('study.notes.answered', { done, size: ids.length })}
                  {done === 0 &&
                    (marks
                      ? t('study.marks', { ...marks })
                      : t('study.questions', { count: ids.length }))}
                  {done > 0 && <Bar value={done} max={ids.length} />}
                </p>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
