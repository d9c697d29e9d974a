import type { JSX } from 'preact';
import { Random } from '../../../engine/core/random';
import { examDraft } from '../../../engine/study';
import { Link, navigate } from '../../app/router';
import { formatNumber, t } from '../../app/translate';
import { randomId } from '../../client/database';
import { record } from '../../client/progress';
import { Form } from '../../ui/form';
import { Summary } from '../../ui/summary';
import { pageOf } from '../addresses';
import type { Study } from '../data/use-study';
import { Heading } from '../parts';
import { studyLanguage } from '../texts';
import { drawSeed } from './lay-out';

const FIGURES = ['questions', 'minutes', 'errors'] as const;

export function ExamIntro({ study }: { readonly study: Study }): JSX.Element {
  const { learner, examUnderWay, history } = study;
  const { course, items } = learner.deck;
  const format = { ...course.exam, questions: Math.min(course.exam.questions, items.length) };
  const latest = pageOf(course.id, 'exam/latest');
  const begin = async (): Promise<void> => {
    const draft = examDraft(learner, randomId(), studyLanguage.value, new Random(drawSeed()));
    await record(draft);
    navigate(latest);
  };

  return (
    <section class="panel stack exam-intro">
      <Heading>{t('study.ways.exam')}</Heading>
      <Summary
        figures={FIGURES.map((name) => [t(`study.exam.${name}`), formatNumber(format[name])])}
      />
      <p>{t('study.exam.rules')}</p>
      {examUnderWay ? (
        <div class="buttons">
          <Link to={latest} class="button small primary">
            {t('study.exam.resume')}
          </Link>
        </div>
      ) : (
        <Form
          action={t('study.exam.begin')}
          disabled={items.length === 0}
          onSubmit={begin}
          beside={
            history.length > 0 && (
              <Link to={latest} class="button small">
                {t('study.exam.last')}
              </Link>
            )
          }
        />
      )}
    </section>
  );
}
