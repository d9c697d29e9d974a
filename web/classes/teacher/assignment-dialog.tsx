import type { JSX } from 'preact';
import { AMOUNTS, type Goal, GOALS, kindOfSource } from '../../../engine/classes/goals';
import { useVersionedEdit } from '../../admin/use-versioned-edit';
import { client, LONG_TIMEOUT, type Schemas } from '../../client/api';
import { Failure } from '../../client/failure';
import { t } from '../../core/translate';
import { Field } from '../../ui/form';
import { Segments } from '../../ui/segments';
import { at, call, CLASS, type SchoolClass } from '../api';
import { Ticks } from '../parts';
import { describeGoal, formatDueDay, titleOf } from '../wording';
import { bind, EditDialog } from './edit-dialog';
import { dayFromToday, draftKeyIn, pupilsOf } from './tab';
import { isChosen, useMaterial } from './use-material';

type Managed = Schemas['ManagedAssignment'];

export const ASSIGNMENT = `${CLASS}/assignments/{assignmentId}` as const;
export const USUAL_DAYS_TO_DO = 7;

interface Props {
  readonly schoolClass: SchoolClass;
  /** It is undefined for a new one. Only the date, the amount and the pupils of an old one can change. */
  readonly assignment: Managed | undefined;
  readonly onDone: () => void;
  readonly onClose: () => void;
}

export function fetchAssignments(classId: number): Promise<Managed[]> {
  return call(client.GET(`${CLASS}/assignments`, at({ classId })));
}

export function AssignmentDialog({ schoolClass, assignment, onDone, onClose }: Props): JSX.Element {
  const classId = schoolClass.id;
  const pupils = pupilsOf(schoolClass);
  const edit = useVersionedEdit({
    draft: draftKeyIn(schoolClass, `assignment.${assignment?.id ?? 'new'}`),
    stored: assignment,
    valuesOf: (stored) => ({
      source: stored?.source ?? '',
      goal: stored?.goal ?? 'finish',
      amount: String(stored?.amount ?? ''),
      tickets: '1',
      dueDay: stored?.dueDay ?? dayFromToday(schoolClass, USUAL_DAYS_TO_DO),
      pupilIds: stored?.pupilIds ?? null,
    }),
    fetch: async (began) =>
      (await fetchAssignments(classId)).find(({ id }) => id === began.id) ?? began,
    fieldsOf: (stored) => [
      { label: t('classes.assign.goal'), text: describeGoal(stored) },
      { label: t('classes.assign.due'), text: formatDueDay(stored.dueDay) },
      {
        label: t('classes.assign.for'),
        text:
          pupils
            .filter(({ id }) => stored.pupilIds?.includes(id))
            .map(({ name }) => name)
            .join(', ') || t('classes.assign.everybody'),
      },
    ],
  });
  const { source, goal, pupilIds } = edit.values;
  const goals: readonly Goal[] = GOALS[kindOfSource(source)];
  const chooseGoal = (chosen: Goal): void =>
    edit.change({ goal: chosen, amount: String(AMOUNTS[chosen]?.usual ?? '') });
  const material = useMaterial(schoolClass, {
    source,
    hasKeyboard: true,
    onChoose(chosen) {
      edit.change({ source: chosen });
      if (kindOfSource(chosen) !== kindOfSource(source)) chooseGoal(GOALS[kindOfSource(chosen)][0]);
    },
  });
  const range = AMOUNTS[goal];
  const save = (): Promise<void> =>
    edit
      .save(async ({ amount, dueDay, tickets }, began) => {
        const terms = { dueDay, amount: range && Number(amount), pupilIds: pupilIds ?? undefined };
        if (began)
          return call(
            client.PUT(ASSIGNMENT, {
              ...at({ classId, assignmentId: began.id }),
              body: { ...terms, version: began.version },
            }),
          );
        const body = {
          ...terms,
          source,
          goal,
          targets: goal === 'tickets' ? readTickets(tickets) : undefined,
        };
        await call(
          client.POST(`${CLASS}/assignments`, { ...at({ classId }), body, ...LONG_TIMEOUT }),
        );
      })
      .then(onDone);
  return (
    <>
      <EditDialog
        wide
        {...{ edit, onClose }}
        title={assignment ? titleOf(assignment) : t('classes.assign.new')}
        action={t(assignment ? 'admin.save' : 'classes.assign.action')}
        disabled={!isChosen(source) || pupilIds?.length === 0}
        onSubmit={save}
      >
        {!assignment && material.fields}
        {!assignment && (
          <Segments
            legend={t('classes.assign.goal')}
            choices={goals}
            chosen={goal}
            textOf={(one) => t(`classes.goals.${one}`)}
            onChoose={chooseGoal}
          />
        )}
        <div class="pair">
          {range && (
            <Field
              label={t(`classes.amounts.${goal as 'recall'}`)}
              {...bind(edit, 'amount')}
              type="number"
              min={range.least}
              max={range.most}
              required
            />
          )}
          {goal === 'tickets' && !assignment && (
            <Field label={t('classes.amounts.tickets')} {...bind(edit, 'tickets')} required />
          )}
          <Field
            label={t('classes.assign.dueIn', { timeZone: schoolClass.timeZone })}
            {...bind(edit, 'dueDay')}
            type="date"
            min={assignment ? undefined : dayFromToday(schoolClass, 0)}
            required
          />
        </div>
        <Segments
          legend={t('classes.assign.for')}
          choices={[true, false]}
          chosen={pupilIds === null}
          textOf={(isAll) => t(isAll ? 'classes.assign.everybody' : 'classes.assign.some')}
          onChoose={(isAll) => edit.change({ pupilIds: isAll ? null : [] })}
        />
        {pupilIds && (
          <Ticks
            legend={t('classes.tabs.pupils')}
            options={pupils.map(({ id, name }) => [id, name])}
            chosen={pupilIds}
            onChoose={(chosen) => edit.change({ pupilIds: chosen })}
          />
        )}
      </EditDialog>
      {material.dialog}
    </>
  );
}

/** Reads tickets that are written as `1, 3-5`. */
function readTickets(text: string): string[] {
  return text
    .trim()
    .replace(/\s*[-–—]\s*/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .flatMap((part) => {
      const [, first, last = first] = /^(\d{1,4})(?:-(\d{1,4}))?$/.exec(part) ?? [];
      if (first === undefined || Number(last) < Number(first)) throw new Failure('bad_tickets');
      return Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) =>
        String(Number(first) + step),
      );
    });
}
