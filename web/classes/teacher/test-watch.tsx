import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_TEST_MINUTES } from '../../../engine/classes/limits';
import { RowButton } from '../../admin/controls';
import { DeleteDialog } from '../../admin/delete-dialog';
import { useOpenDialog } from '../../admin/use-open-dialog';
import { client, type Schemas } from '../../client/api';
import { navigate } from '../../core/router';
import { formatDuration, t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { FormDialog } from '../../ui/dialog';
import { Field } from '../../ui/form';
import { Summary } from '../../ui/summary';
import { at, call, TEST } from '../api';
import { Button, Rows, Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { describeMark, formatClassTime, titleOf } from '../wording';
import { PupilLink } from './report-tools';
import type { TabProps } from './tab';
import { QuestionTable, TimesDialog } from './test-dialogs';

type Pupil = Schemas['WatchedPupil'];
type Open =
  | { readonly kind: 'times' | 'release' | 'delete' }
  | { readonly kind: 'time' | 'attempt'; readonly pupil: Pupil };

const POLL_EVERY_MS = 3000;

/** Shows who has started and finished a test. It may be on a projector, so marks and right answers show only on request. */
export function TestWatch({ schoolClass, itemId }: TabProps): JSX.Element {
  const path = at({ classId: schoolClass.id, testId: Number(itemId) });
  const loaded = useLoaded(() => call(client.GET(TEST, path)), [], POLL_EVERY_MS);
  return (
    <Shown loaded={loaded}>
      {(test) => <Watch {...{ schoolClass, test }} reload={loaded.reload} />}
    </Shown>
  );
}

function Watch({
  schoolClass,
  test,
  reload,
}: Pick<TabProps, 'schoolClass'> & {
  readonly test: Schemas['TestDetails'];
  readonly reload: () => void;
}): JSX.Element {
  const { id: classId, timeZone, isArchived } = schoolClass;
  const path = at({ classId, testId: test.id });
  const [open, setOpen] = useOpenDialog<Open>('test');
  const [areMarksAsked, setMarksAsked] = useState(false);
  const showsMarks = test.isReleased || areMarksAsked;
  const isBegun = test.pupils.some(({ right }) => right !== null);
  const onClose = (): void => setOpen(undefined);
  const countOf = (wanted: Pupil['state']): number =>
    test.pupils.filter(({ state }) => state === wanted).length;
  const allow = ({ id: pupilId }: Pupil, extraMinutes?: number): Promise<void> =>
    call(client.POST(`${TEST}/allowances`, { ...path, body: { pupilId, extraMinutes } })).then(
      reload,
    );
  const remove = (): Promise<void> =>
    call(client.DELETE(TEST, path)).then(() =>
      navigate(`classes/${classId}/tests`, 'replaceState'),
    );
  const headings = [
    t('classes.pupils.name'),
    t('classes.test.state'),
    t('classes.test.answered'),
    t('classes.test.result'),
    '',
  ];
  return (
    <>
      <div class="tools">
        <div class="grows">
          <h2>{t('classes.testOf', { title: titleOf(test) })}</h2>
          <p class="note">
            {t('classes.testSize', { questions: test.questionCount, minutes: test.minutes })} ·{' '}
            {formatClassTime(test.opensAt, timeZone)} – {formatClassTime(test.closesAt, timeZone)}
          </p>
        </div>
        {test.isReleased && <span class="badge">{t('classes.test.released')}</span>}
        {!showsMarks && isBegun && (
          <Button onClick={() => setMarksAsked(true)}>{t('classes.test.showMarks')}</Button>
        )}
        {!test.isReleased && !isArchived && (
          <Button onClick={() => setOpen({ kind: 'times' })}>{t('classes.test.times')}</Button>
        )}
        {!test.isReleased && !isArchived && countOf('running') === 0 && isBegun && (
          <Button isPrimary onClick={() => setOpen({ kind: 'release' })}>
            {t('classes.test.release')}
          </Button>
        )}
        {!isArchived && (
          <Button onClick={() => setOpen({ kind: 'delete' })}>{t('classes.delete')}</Button>
        )}
      </div>
      <Summary
        figures={[
          [t('classes.states.finished'), countOf('finished')],
          [t('classes.states.running'), countOf('running')],
          [
            t('classes.states.ready'),
            test.pupils.length - countOf('finished') - countOf('running'),
          ],
        ]}
      />
      <Rows label={t('classes.tabs.pupils')} headings={headings}>
        {test.pupils.map((pupil) => {
          const { state, right, extraMinutes, late, name: subject } = pupil;
          const hasEnded = state === 'finished' || state === 'missed';
          return (
            <tr key={pupil.id}>
              <td class="name">
                <PupilLink {...{ classId, pupil }} testId={test.id} />
              </td>
              <td>
                <span class={`status is-${state}`}>
                  {t(
                    state === 'ready' && right !== null
                      ? 'classes.test.mayRetake'
                      : `classes.states.${state}`,
                  )}
                </span>
                {state === 'running' && ` ${formatDuration(pupil.secondsLeft)}`}
                {extraMinutes > 0 && (
                  <span class="badge">{t('classes.test.extra', { minutes: extraMinutes })}</span>
                )}
              </td>
              <td>
                {right !== null && `${pupil.answered} / ${test.questionCount}`}
                {late > 0 && <span class="badge">{t('classes.test.late', { late })}</span>}
              </td>
              <td>
                {showsMarks && right !== null && state !== 'running' && describeMark(right, test)}
              </td>
              <td class="actions">
                {!isArchived && state !== 'missed' && !(hasEnded && test.isReleased) && (
                  <RowButton
                    icon="clock"
                    text={t('classes.test.addTime')}
                    subject={subject}
                    onClick={() => setOpen({ kind: 'time', pupil })}
                  />
                )}
                {!isArchived && hasEnded && (
                  <RowButton
                    icon="arrows"
                    text={t('classes.test.allow')}
                    subject={subject}
                    onClick={() => setOpen({ kind: 'attempt', pupil })}
                  />
                )}
              </td>
            </tr>
          );
        })}
      </Rows>
      <details>
        <summary>{t('classes.test.preview')}</summary>
        <QuestionTable questions={test.questions} language={test.language} />
      </details>
      {open?.kind === 'times' && (
        <TimesDialog {...{ schoolClass, test, onClose }} onDone={reload} />
      )}
      {open?.kind === 'release' && (
        <ConfirmDialog
          title={t('classes.test.release')}
          action={t('classes.test.release')}
          tone="primary"
          onConfirm={() => call(client.POST(`${TEST}/release`, path)).then(reload)}
          onClose={onClose}
        >
          <p>{t('classes.test.releaseText')}</p>
          {countOf('ready') > 0 && (
            <p class="notice caution">{t('classes.test.notBegun', { pupils: countOf('ready') })}</p>
          )}
        </ConfirmDialog>
      )}
      {open?.kind === 'delete' && (
        <DeleteDialog
          name={titleOf(test)}
          text={t('classes.test.deleteText')}
          remove={remove}
          onDone={reload}
          onClose={onClose}
        />
      )}
      {open?.kind === 'time' && (
        <FormDialog
          title={<bdi>{open.pupil.name}</bdi>}
          action={t('classes.test.addTime')}
          onSubmit={({ minutes }) => allow(open.pupil, Number(minutes))}
          onClose={onClose}
        >
          <Field
            label={t('classes.test.minutes')}
            name="minutes"
            type="number"
            min={1}
            max={MAX_TEST_MINUTES}
            defaultValue="5"
            required
          />
          <p class="note">{t('classes.test.addTimeNote')}</p>
        </FormDialog>
      )}
      {open?.kind === 'attempt' && (
        <ConfirmDialog
          title={<bdi>{open.pupil.name}</bdi>}
          action={t('classes.test.allow')}
          tone="primary"
          onConfirm={() => allow(open.pupil)}
          onClose={onClose}
        >
          <p>{t('classes.test.allowText')}</p>
          {test.isReleased && <p class="notice caution">{t('errors.test_released')}</p>}
        </ConfirmDialog>
      )}
    </>
  );
}
