import { isDeepStrictEqual } from 'node:util';
import { HttpStatus, Injectable } from '@nestjs/common';
import { OnEvent } from '@nestjs/event-emitter';
import { DataSource, type EntityManager, In } from 'typeorm';
import { AMOUNTS, type Goal, GOALS, kindOfSource } from '../../../engine/classes/goals';
import { MAX_MATERIAL_WORDS } from '../../../engine/classes/limits';
import { wordKey } from '../../../engine/words/normalise';
import { wallDayOf } from '../../../formats/time-zone';
import type { User } from '../../auth/authenticator';
import { CLASS_LIST_EDITED, type ListEditedEvent } from '../../class-lists/class-lists.events';
import { Clock } from '../../platform/clock';
import { defineEvent, Events } from '../../platform/events';
import { ApiError, invalidField } from '../../platform/http/api-error';
import { checkVersion } from '../../platform/http/versioned-edit';
import { mapInSlices } from '../../platform/workers/slices';
import { changeOpenClass, checkRoom, found, listMembers } from '../access/class-rows';
import { listIdOf, showList, sourceOfList } from '../material/list-audience';
import { MaterialService } from '../material/material.service';
import { PupilSummaries } from '../summaries/pupil-summaries';
import { AssignmentResult } from '../tables/assignment-result.entity';
import { Assignment } from '../tables/assignment.entity';
import { Member } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import {
  AssignmentEdit,
  AssignmentRequest,
  ManagedAssignment,
  toAssignmentResponse,
} from './assignment.dto';

const MAX_ASSIGNMENTS = 500;
const ASSIGNMENT_SAVED = defineEvent<{ readonly classId: number }>('assignment.saved');

type Material = Pick<Assignment, 'title' | 'scope' | 'targets' | 'isSelection'>;

@Injectable()
export class AssignmentsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly material: MaterialService,
    private readonly summaries: PupilSummaries,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  /** Gives the assignments, with the latest due date first. */
  async list(classId: number): Promise<ManagedAssignment[]> {
    const { manager } = this.dataSource;
    const assignments = await manager.find(Assignment, {
      where: { classId },
      order: { dueDay: 'DESC', id: 'DESC' },
    });
    const assignmentId = In(assignments.filter(({ isForAll }) => !isForAll).map(({ id }) => id));
    const chosen = await manager.find(AssignmentResult, {
      where: { assignmentId },
      select: { assignmentId: true, memberId: true },
    });
    const accountIds = new Map(
      (await listMembers(manager, classId, ['pupil'])).map(({ id, accountId }) => [id, accountId]),
    );
    return mapInSlices(assignments, (assignment) => ({
      ...toAssignmentResponse(assignment),
      pupilIds: assignment.isForAll
        ? null
        : chosen
            .filter((row) => row.assignmentId === assignment.id)
            .flatMap(({ memberId }) => accountIds.get(memberId) ?? []),
    }));
  }

  /** Homework that the same pupils have already is not set twice, as it would be after a lost answer. */
  async create(user: User, classId: number, request: AssignmentRequest): Promise<Assignment> {
    const { source, goal, dueDay, pupilIds } = request;
    const goals: readonly Goal[] = GOALS[kindOfSource(source)];
    if (!goals.includes(goal))
      throw invalidField('goal', `The goal of this material must be ${goals.join(' or ')}.`);
    const amount = checkAmount(goal, request.amount);
    const material = await this.findMaterial(user, classId, request);
    const assignment = await changeOpenClass(
      this.dataSource,
      classId,
      async (manager, { timeZone }) => {
        const setAt = this.clock.now();
        if (dueDay < wallDayOf(setAt.getTime(), timeZone))
          throw new ApiError(
            HttpStatus.BAD_REQUEST,
            'in_the_past',
            'dueDay has passed already.',
            'dueDay',
          );
        const terms = { classId, source, goal, amount, dueDay, isForAll: !pupilIds };
        for (const alike of await manager.findBy(Assignment, terms)) {
          if (!isDeepStrictEqual(alike.targets, material.targets)) continue;
          if (!pupilIds || (await isSetFor(manager, alike, pupilIds))) return alike;
        }
        checkRoom(
          (await manager.countBy(Assignment, { classId })) + 1,
          MAX_ASSIGNMENTS,
          'assignments in a class',
        );
        const fields = { ...terms, ...material, version: 1, setAt };
        const saved = await manager.save(manager.create(Assignment, fields));
        if (pupilIds) await choosePupils(manager, saved, pupilIds);
        const listId = listIdOf(source);
        if (listId !== undefined) await showList(manager, classId, listId);
        return saved;
      },
    );
    this.events.send(ASSIGNMENT_SAVED, { classId });
    return assignment;
  }

  async edit(
    classId: number,
    id: number,
    { dueDay, amount, pupilIds, version }: AssignmentEdit,
  ): Promise<Assignment> {
    const assignment = await changeOpenClass(this.dataSource, classId, async (manager) => {
      const old = await findAssignment(manager, classId, id);
      checkVersion('assignment', old.version, version);
      await manager.update(Assignment, id, {
        dueDay,
        amount: checkAmount(old.goal, amount ?? old.amount),
        isForAll: !pupilIds,
        version: old.version + 1,
      });
      if (pupilIds) await choosePupils(manager, old, pupilIds);
      return old;
    });
    this.events.send(ASSIGNMENT_SAVED, { classId });
    return assignment;
  }

  delete(classId: number, id: number, version: number | undefined): Promise<Assignment> {
    return changeOpenClass(this.dataSource, classId, async (manager) => {
      const assignment = await findAssignment(manager, classId, id);
      checkVersion('assignment', assignment.version, version);
      await manager.delete(Assignment, id);
      return assignment;
    });
  }

  @OnEvent(ASSIGNMENT_SAVED)
  judgeAgain({ classId }: { readonly classId: number }): Promise<void> {
    return this.summaries.updateClass(classId);
  }

  /**
   * Homework follows its list until it is due, so that a corrected word can be done. After that it
   * only loses the words that the list has lost, so that nobody's finished work becomes unfinished.
   */
  @OnEvent(CLASS_LIST_EDITED)
  async followList({ listId }: ListEditedEvent): Promise<void> {
    const { manager } = this.dataSource;
    const assignments = await manager.findBy(Assignment, { source: sourceOfList(listId) });
    if (assignments.length === 0) return;
    const keys = new Set(
      await mapInSlices(await this.material.readList(listId), ({ word }) => wordKey(word)),
    );
    for (const { id, classId, dueDay, isSelection, targets: old } of assignments) {
      const { timeZone } = await manager.findOneByOrFail(SchoolClass, { id: classId });
      const takesAll =
        !isSelection &&
        keys.size <= MAX_MATERIAL_WORDS &&
        dueDay >= wallDayOf(this.clock.now().getTime(), timeZone);
      const targets = takesAll ? [...keys] : old.filter((key) => keys.has(key));
      if (targets.length === 0 || isDeepStrictEqual(targets, old)) continue;
      await manager.update(Assignment, id, { targets, version: (): string => 'version + 1' });
      this.events.send(ASSIGNMENT_SAVED, { classId });
    }
  }

  private async findMaterial(
    user: User,
    classId: number,
    { source, goal, targets }: AssignmentRequest,
  ): Promise<Material> {
    const kind = kindOfSource(source);
    if (kind === 'keyboard')
      return {
        title: { name: 'Keyboard training', names: {} },
        scope: source,
        targets: [],
        isSelection: false,
      };
    if (kind === 'course') {
      const { title, key, tickets } = await this.material.findCourse(source);
      const chosen =
        goal === 'tickets' ? checkTargets(targets ?? [], tickets.map(String), 'ticket') : [];
      return { title, scope: key, targets: chosen, isSelection: true };
    }
    const { title, words } = await this.material.findWords(user, classId, source);
    const keys = [...new Set(words.map(({ word }) => wordKey(word)))];
    if (goal !== 'recall' || !targets)
      return { title, scope: source, targets: keys, isSelection: false };
    return {
      title,
      scope: source,
      targets: checkTargets(targets.map(wordKey), keys, 'word'),
      isSelection: true,
    };
  }
}

export async function findAssignment(
  manager: EntityManager,
  classId: number,
  id: number,
): Promise<Assignment> {
  return found(await manager.findOneBy(Assignment, { classId, id }), 'assignment');
}

function checkAmount(goal: Goal, given: number | undefined): number {
  if (!AMOUNTS[goal]) return 0;
  const { least, usual, most } = AMOUNTS[goal];
  const amount = given ?? usual;
  if (amount < least || amount > most)
    throw invalidField('amount', `The amount of this goal must be from ${least} to ${most}.`);
  return amount;
}

function checkTargets(
  wanted: readonly string[],
  known: readonly string[],
  thing: string,
): string[] {
  const all = new Set(known);
  const unknown = wanted.find((target) => !all.has(target));
  if (wanted.length === 0)
    throw invalidField('targets', `targets must name at least one ${thing}.`);
  if (unknown !== undefined)
    throw new ApiError(
      HttpStatus.BAD_REQUEST,
      `no_${thing}`,
      `The material has no ${thing} "${unknown.slice(0, 40)}".`,
      'targets',
    );
  return known.filter((target) => wanted.includes(target));
}

async function isSetFor(
  manager: EntityManager,
  { id: assignmentId }: Assignment,
  pupilIds: readonly string[],
): Promise<boolean> {
  const rows = await manager.find(AssignmentResult, {
    where: { assignmentId },
    select: { assignmentId: true, memberId: true },
  });
  const chosen = await manager.findBy(Member, {
    id: In(rows.map(({ memberId }) => memberId)),
    role: 'pupil',
  });
  return isDeepStrictEqual(new Set(chosen.map(({ accountId }) => accountId)), new Set(pupilIds));
}

/** Gives each chosen pupil an empty result, and removes those of the class's other pupils. */
async function choosePupils(
  manager: EntityManager,
  { id: assignmentId, classId }: Assignment,
  pupilIds: readonly string[],
): Promise<void> {
  const pupils = await listMembers(manager, classId, ['pupil']);
  const chosen = [...new Set(pupilIds)].map((id) =>
    found(
      pupils.find(({ accountId }) => accountId === id),
      'pupil',
    ),
  );
  await manager.delete(AssignmentResult, {
    assignmentId,
    memberId: In(pupils.map(({ id }) => id)),
  });
  await manager.insert(
    AssignmentResult,
    chosen.map(({ id }) => ({
      assignmentId,
      memberId: id,
      version: 0,
      percent: 0,
      remaining: [],
      words: [],
    })),
  );
}
