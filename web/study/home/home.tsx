import './home.css';
import type { JSX } from 'preact';
import { mistakes } from '../../../engine/study';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { pageOf, testOf } from '../addresses';
import type { Study } from '../data/use-study';
import { SectionText } from '../handbook/section-text';
import { Heading } from '../parts';
import { Figures } from '../statistics/figures';
import { Said, wordingOf } from '../texts';
import { ExamDate } from './exam-date';
import { PracticeModes } from './practice-modes';
import { Today } from './today';

export function Home({ study }: { readonly study: Study }): JSX.Element {
  const { learner, plan, examUnderWay } = study;
  const { course, items } = learner.deck;
  return (
    <>
      {examUnderWay && (
        <div class="notice caution">
          <p>{t('study.exam.underWay')}</p>
          <Link to={pageOf(course.id, 'exam/latest')} class="button small primary">
            {t('study.exam.resume')}
          </Link>
        </div>
      )}
      {plan.isExamDay ? (
        <ExamDay study={study} />
      ) : items.length === 0 ? (
        <p class="note waiting">{t('study.noQuestions')}</p>
      ) : (
        <>
          <div class="columns">
            <Today study={study} />
            <section class="panel stack" aria-label={t('study.statistics.title')}>
              <Figures study={study} />
              <ExamDate study={study} />
            </section>
          </div>
          <PracticeModes study={study} />
        </>
      )}
    </>
  );
}

/** Only the mistakes and the tips. */
function ExamDay({ study }: { readonly study: Study }): JSX.Element {
  const { deck } = study.learner;
  const count = mistakes(study.learner).length;
  return (
    <>
      <section class="panel stack">
        <Heading>
          {t(study.plan.daysLeft === 0 ? 'study.home.examToday' : 'study.home.examTomorrow')}
        </Heading>
        <p>{t(count > 0 ? 'study.home.examDay' : 'study.home.examDayClear')}</p>
        {count > 0 && (
          <div class="buttons">
            <Link to={testOf(deck.course.id, 'mistakes')} class="button small primary">
              {t('study.home.steps.mistakes', { count })}
            </Link>
          </div>
        )}
        <ExamDate study={study} />
      </section>
      {deck.course.handbook
        .filter(({ kind }) => kind === 'tips')
        .map((tips) => (
          <section key={tips.id} class="panel stack">
            <h2>
              <Said text={wordingOf(tips.wordings).title} lang={wordingOf(tips.wordings).lang} />
            </h2>
            <SectionText deck={deck} section={tips} />
          </section>
        ))}
    </>
  );
}
