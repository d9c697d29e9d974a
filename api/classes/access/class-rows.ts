// Every row of a class is found through that class, so another class's id finds nothing.

import { HttpStatus } from '@nestjs/common';
import { type DataSource, type EntityManager, In } from 'typeorm';
import { ApiError, notFound } from '../../platform/http/api-error';
import { Member, type MemberRole } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import type { ClassAccess } from './class.guards';

const BY_NAME = new Intl.Collator('en', { numeric: true });

export type ClassChange<T> = (manager: EntityManager, schoolClass: SchoolClass) => Promise<T>;

/** Runs a change in a transaction. Changes to one class run one at a time, across instances too. */
export function changeClass<T>(
  dataSource: DataSource,
  id: number,
  work: ClassChange<T>,
): Promise<T> {
  return dataSource.transaction(async (manager) => work(manager, await lockClass(manager, id)));
}

/** Works as `changeClass` does, and refuses an archived class. */
export function changeOpenClass<T>(
  dataSource: DataSource,
  id: number,
  work: ClassChange<T>,
): Promise<T> {
  return changeClass(dataSource, id, (manager, schoolClass) =>
    work(manager, refuseIfArchived(schoolClass)),
  );
}

export async function lockClass(manager: EntityManager, id: number): Promise<SchoolClass> {
  // This write changes nothing. It comes first, because it locks the class's row.
  await manager.update(SchoolClass, id, { name: (): string => 'name' });
  return found(await manager.findOneBy(SchoolClass, { id }), 'class');
}

export function refuseIfArchived(schoolClass: SchoolClass): SchoolClass {
  if (!schoolClass.isArchived) return schoolClass;
  throw new ApiError(
    HttpStatus.CONFLICT,
    'class_archived',
    'The class is archived. Bring it back first.',
  );
}

export function found<Row>(row: Row | null | undefined, thing: string): Row {
  if (row === null || row === undefined) throw notFound(thing);
  return row;
}

export async function findPupil(
  manager: EntityManager,
  classId: number,
  accountId: string,
  roles: readonly MemberRole[] = ['pupil'],
): Promise<Member> {
  return found(await manager.findOneBy(Member, { classId, accountId, role: In(roles) }), 'pupil');
}

/** Gives the members who have one of these roles, by name. */
export async function listMembers(
  manager: EntityManager,
  classId: number,
  roles: readonly MemberRole[],
): Promise<Member[]> {
  return (await manager.findBy(Member, { classId, role: In(roles) })).sort(byName);
}

/** Gives an account's memberships of classes that are not archived. */
export async function membershipsOf(
  manager: EntityManager,
  accountId: string,
  roles: readonly MemberRole[],
): Promise<(ClassAccess & { member: Member })[]> {
  const members = await manager.findBy(Member, { accountId, role: In(roles) });
  if (members.length === 0) return [];
  const classes = await manager.findBy(SchoolClass, {
    id: In(members.map(({ classId }) => classId)),
    isArchived: false,
  });
  return classes.sort(byName).map((schoolClass) => ({
    schoolClass,
    member: members.find(({ classId }) => classId === schoolClass.id)!,
  }));
}

/** Sorts 9A before 10A, and Latin names before Cyrillic ones. */
export function byName(a: { name: string }, b: { name: string }): number {
  return BY_NAME.compare(a.name, b.name);
}

export function checkRoom(count: number, limit: number, things: string): void {
  if (count > limit)
    throw new ApiError(
      HttpStatus.CONFLICT,
      'class_limit',
      `There can be up to ${limit} ${things}.`,
    );
}
