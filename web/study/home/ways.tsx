import type { JSX } from 'preact';
import { due, favourites, MARATHON, mistakes, ticketTest, topicTest } from '../../../engine/study';
import { Link } from '../../app/router';
import { t } from '../../app/translate';
import { Icon, type IconName } from '../../ui/icon';
import { pageOf, testOf } from '../addresses';
import type { Study } from '../data/use-study';
import { Ticked } from '../parts';

interface Way {
  readonly name: 'tickets' | 'topics' | 'exam' | 'mistakes' | 'favourites' | 'marathon' | 'review';
  readonly icon: IconName;
  readonly to: string;
  readonly note: string;
  readonly isDone?: boolean;
}

export function Ways({ study }: { readonly study: Study }): JSX.Element {
  return (
    <section aria-label={t('study.home.ways')}>
      <ul class="tiles">
        {waysOf(study).map(({ name, icon, to, note, isDone }) => (
          <li key={name}>
            <Link to={to} class="tile">
              <h3>
                <Icon name={icon} />
                {t(`study.ways.${name}`)}
                {isDone && <Ticked />}
              </h3>
              <p class="note">{note}</p>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function waysOf({ learner, now }: Study): Way[] {
  const { deck, record } = learner;
  const { id, exam } = deck.course;
  const progress = (tests: string[]): Pick<Way, 'note' | 'isDone'> => {
    const [done, size] = [tests.filter((test) => record.finished.has(test)).length, tests.length];
    return { note: t('study.notes.finished', { done, size }), isDone: done === size };
  };
  const counted = (name: 'mistakes' | 'favourites', icon: IconName, { length }: string[]): Way => ({
    ...{ name, icon, to: testOf(id, name) },
    note: length > 0 ? t('study.questions', { count: length }) : t(`study.notes.${name}`),
  });
  const run = record.underWay.get(MARATHON);
  const [done, size] = [deck.items.filter((item) => run?.has(item.id)).length, deck.items.length];
  const tickets = deck.tickets.map(({ number }) => ticketTest(number));
  const waiting = due(learner, now).length;
  return [
    { name: 'tickets', icon: 'list', to: pageOf(id, 'tickets'), ...progress(tickets) },
    {
      name: 'topics',
      icon: 'grid',
      to: pageOf(id, 'topics'),
      ...progress([...deck.topics.keys()].map(topicTest)),
    },
    {
      name: 'exam',
      icon: 'clock',
      to: pageOf(id, 'exam'),
      note: t('study.notes.exam', { ...exam, questions: Math.min(exam.questions, size) }),
    },
    {
      name: 'review',
      icon: 'arrows',
      to: testOf(id, 'review'),
      note: waiting > 0 ? t('study.notes.due', { due: waiting }) : t('study.notes.review'),
    },
    counted('mistakes', 'cross', mistakes(learner)),
    counted('favourites', 'star', favourites(learner)),
    {
      name: 'marathon',
      icon: 'flag',
      to: testOf(id, 'marathon'),
      note: t('study.notes.answered', { done, size }),
      isDone: record.finished.has(MARATHON),
    },
  ];
}
