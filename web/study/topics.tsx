import type { JSX } from 'preact';
import { standingIn, topicMap, topicTest } from '../../engine/study';
import { Link } from '../core/router';
import { t } from '../core/translate';
import { testOf } from './addresses';
import type { Study } from './data/use-study';
import { Bar, Heading, Ticked } from './parts';
import { topicName } from './texts';

export function Topics({ study }: { readonly study: Study }): JSX.Element {
  const { learner } = study;
  return (
    <section class="panel stack">
      <div class="heading-row">
        <Heading>{t('study.ways.topics')}</Heading>
        {topicMap(learner).some(({ grade }) => grade === 'weak') ? (
          <Link to={testOf(learner.deck.course.id, 'weak')} class="button small primary">
            {t('study.ways.weak')}
          </Link>
        ) : (
          <p class="note">{t('study.empty.weak')}</p>
        )}
      </div>
      <TopicMap study={study} />
    </section>
  );
}

/** Each leads to its test. */
export function TopicMap({ study: { learner } }: { readonly study: Study }): JSX.Element {
  const { course, topics } = learner.deck;
  return (
    <ul class="tiles topic-map">
      {topicMap(learner).map(({ topic, size, mastered, percent, grade }) => (
        <li key={topic}>
          <Link to={testOf(course.id, 'topic', topic)} class={`tile ${grade ?? ''}`}>
            <h3>
              <bdi>{topicName(course, topic)}</bdi>
              {standingIn(learner, topicTest(topic), topics.get(topic)!).marks && <Ticked />}
            </h3>
            {grade && <p class="grade">{t(`study.grades.${grade}`, { percent: percent! })}</p>}
            <p class="note standing">
              {t('study.masteredOf', { mastered, size })}
              <Bar value={mastered} max={size} />
            </p>
          </Link>
        </li>
      ))}
    </ul>
  );
}
