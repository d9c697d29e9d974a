import type { JSX } from 'preact';
import {
  due,
  favourites,
  MARATHON,
  mistakes,
  review,
  standingIn,
  type TestStanding,
  ticketTest,
  topicTest,
} from '../../../engine/study';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { Icon, type IconName } from '../../ui/icon';
import { pageOf, testOf } from '../addresses';
import type { Study } from '../data/use-study';
import { Ticked } from '../parts';

interface Way {
  readonly name: 'tickets' | 'topics' | 'exam' | 'mistakes' | 'favourites' | 'marathon' | 'review';
  readonly icon: IconName;
  /** None while it has nothing to ask. */
  readonly to: string | undefined;
  readonly note: string;
  readonly isDone?: boolean;
}

export function PracticeModes({ study }: { readonly study: Study }): JSX.Element {
  return (
    <section aria-label={t('study.home.ways')}>
      <ul class="tiles">
        {waysOf(study).map((way) => (
          <li key={way.name}>
            <WayTile way={way} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function WayTile({ way }: { readonly way: Way }): JSX.Element {
  const { name, icon, to, note, isDone } = way;
  const content = (
    <>
      <h3>
        <Icon name={icon} />
        {t(`study.ways.${name}`)}
        {isDone && <Ticked />}
      </h3>
      <p class="note">{note}</p>
    </>
  );
  return to === undefined ? (
    <div class="tile empty">{content}</div>
  ) : (
    <Link to={to} class="tile">
      {content}
    </Link>
  );
}

function waysOf({ learner, now }: Study): Way[] {
  const { deck } = learner;
  const { id, exam } = deck.course;
  const progress = (standings: TestStanding[]): Pick<Way, 'note' | 'isDone'> => {
    const done = standings.filter(({ marks }) => marks).length;
    const size = standings.length;
    return { note: t('study.notes.finished', { done, size }), isDone: done === size };
  };
  const counted = (name: 'mistakes' | 'favourites', icon: IconName, { length }: string[]): Way => ({
    name,
    icon,
    to: length > 0 ? testOf(id, name) : undefined,
    note: length > 0 ? t('study.questions', { count: length }) : t(`study.notes.${name}`),
  });
  const size = deck.items.length;
  const marathon = standingIn(
    learner,
    MARATHON,
    deck.items.map((item) => item.id),
  );
  const tickets = deck.tickets.map(({ number, ids }) =>
    standingIn(learner, ticketTest(number), ids),
  );
  const topics = [...deck.topics].map(([topic, ids]) => standingIn(learner, topicTest(topic), ids));
  const canReview = review(learner, now).length > 0;
  const waiting = due(learner, now).length;
  return [
    { name: 'tickets', icon: 'list', to: pageOf(id, 'tickets'), ...progress(tickets) },
    {
      name: 'topics',
      icon: 'grid',
      to: pageOf(id, 'topics'),
      ...progress(topics),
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
      to: canReview ? testOf(id, 'review') : undefined,
      note:
        waiting > 0
          ? t('study.notes.due', { due: waiting })
          : t(canReview ? 'study.notes.review' : 'study.empty.review'),
    },
    counted('mistakes', 'cross', mistakes(learner)),
    counted('favourites', 'star', favourites(learner)),
    {
      name: 'marathon',
      icon: 'flag',
      to: testOf(id, 'marathon'),
      note: t('study.notes.answered', { done: marathon.answered, size }),
      isDone: marathon.marks !== undefined,
    },
  ];
}
