import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { noteRunningTest, testAddress } from '../../account/running-test';
import { client, type Schemas } from '../../client/api';
import { steadyNow } from '../../client/server-clock';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { Form } from '../../ui/form';
import { PageHeading } from '../../ui/page-heading';
import { useSettling } from '../../ui/use-settling';
import { at, call, TEST } from '../api';
import { MarkedAnswers } from '../marked-answers';
import { Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { describeMark, formatClassTime, titleOf } from '../wording';
import { sendLeftoverAnswers } from './answer-sheet';
import { Writing } from './writing';

const POLL_EVERY_MS = 10_000;

type Path = Record<'classId' | 'testId', number>;

export function TestPage({ classId, testId }: Path): JSX.Element {
  const path = { classId, testId };
  const loaded = useLoaded(
    async () => {
      // The time is counted from before the request, so the page never shows more than is left.
      const askedAt = steadyNow();
      return { askedAt, test: await call(client.GET(`${TEST}/attempt`, at(path))) };
    },
    [],
    POLL_EVERY_MS,
  );
  const { askedAt = 0, test } = loaded.value ?? {};
  const isGone = loaded.failure?.code === 'not_found';
  useLayoutEffect(() => {
    if (test ?? isGone) noteRunningTest(testAddress(classId, testId), test?.attempt !== undefined);
    if (test && !test.attempt) sendLeftoverAnswers();
  }, [test, isGone]);
  return (
    <>
      <PageHeading>
        {test ? t('classes.testOf', { title: titleOf(test) }) : t('classes.title')}
      </PageHeading>
      {test?.attempt ? (
        <Writing
          key={test.attempt.id}
          {...{ test, askedAt }}
          path={{ ...path, attemptId: test.attempt.id }}
          onEnded={loaded.reload}
        />
      ) : (
        <Shown loaded={loaded}>
          {(value) => <Cover test={value.test} path={path} onStarted={loaded.reload} />}
        </Shown>
      )}
      {!test?.attempt && (
        <div class="buttons">
          <Link to="classes" class="button small">
            {t('classes.writing.back')}
          </Link>
        </div>
      )}
    </>
  );
}

/** Shows a test before its start and after its end. */
function Cover({
  test,
  path,
  onStarted,
}: {
  readonly test: Schemas['PupilTest'];
  readonly path: Path;
  readonly onStarted: () => void;
}): JSX.Element {
  const isSettling = useSettling();
  const { state, paper, language } = test;
  if (paper) {
    return (
      <section class="panel" aria-label={t('classes.paper.title')}>
        <p class="figure">{describeMark(paper.right, test)}</p>
        <MarkedAnswers {...{ paper, language }} />
      </section>
    );
  }
  return (
    <section class="panel narrow" aria-label={titleOf(test)}>
      {state === 'ready' ? (
        <Form
          action={t('classes.writing.start')}
          isSettling={isSettling}
          onSubmit={() => call(client.POST(`${TEST}/attempt`, at(path))).then(onStarted)}
        >
          <p class="figure">
            {t('classes.testSize', {
              questions: test.questionCount,
              minutes: Math.max(1, Math.round(test.secondsIfStarted / 60)),
            })}
          </p>
          <p>{t('classes.writing.rules')}</p>
        </Form>
      ) : (
        <p role="status">
          {state === 'notOpen'
            ? t('classes.opens', { time: formatClassTime(test.opensAt, test.timeZone) })
            : t(state === 'missed' ? 'classes.writing.missed' : 'classes.writing.finished')}
        </p>
      )}
    </section>
  );
}
