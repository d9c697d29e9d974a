import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In, IsNull, Not } from 'typeorm';
import { AccountsService } from '../../accounts/accounts.service';
import type { User } from '../../auth/authenticator';
import { ClassListSummary } from '../../class-lists/class-list.dto';
import { SharedWordList } from '../../class-lists/shared-word-list.entity';
import { SharedWordListsService } from '../../class-lists/shared-word-lists.service';
import { notFound } from '../../platform/http/api-error';
import { membershipsOf } from '../access/class-rows';
import { Member } from '../tables/member.entity';
import { ShownList } from '../tables/shown-list.entity';

/** Decides who sees which shared list. A list with no owner is the admin's, and everybody sees it. */
@Injectable()
export class ListAudience {
  constructor(
    private readonly dataSource: DataSource,
    private readonly lists: SharedWordListsService,
    accounts: AccountsService,
  ) {
    accounts.onDelete((manager, { id }) => handOverLists(manager, id));
  }

  /** Gives the lists that are everybody's, the user's own, and those that their classes are shown. */
  async visibleTo({ account, roles }: User): Promise<ClassListSummary[]> {
    if (!account || account.blocked) return this.lists.summaries([{ ownerId: IsNull() }]);
    const memberships = await membershipsOf(
      this.dataSource.manager,
      account.id,
      roles.includes('teacher') ? ['teacher', 'pupil'] : ['pupil'],
    );
    return this.summariesFor(
      account.id,
      memberships.map(({ schoolClass }) => schoolClass.id),
    );
  }

  usableIn({ account }: User, classId: number): Promise<ClassListSummary[]> {
    return this.summariesFor(account?.id, [classId]);
  }

  async shownIds(classIds: readonly number[]): Promise<number[]> {
    return (await this.dataSource.manager.findBy(ShownList, { classId: In(classIds) })).map(
      ({ listId }) => listId,
    );
  }

  private async summariesFor(
    ownerId: string | undefined,
    classIds: readonly number[],
  ): Promise<ClassListSummary[]> {
    const own = ownerId === undefined ? [] : [{ ownerId }];
    return this.lists.summaries([
      { ownerId: IsNull() },
      ...own,
      { id: In(await this.shownIds(classIds)) },
    ]);
  }
}

/** Gives the id of the shared list that a source names, if it names one. */
export function listIdOf(source: string): number | undefined {
  return source.startsWith('class-') ? Number(source.replace('class-', '')) : undefined;
}

export function sourceOfList(id: number): string {
  return `class-${id}`;
}

export async function showList(
  manager: EntityManager,
  classId: number,
  listId: number,
): Promise<void> {
  if (!(await manager.existsBy(SharedWordList, { id: listId }))) throw notFound('list');
  if (!(await manager.existsBy(ShownList, { classId, listId })))
    await manager.insert(ShownList, { classId, listId });
}

/** A deleted teacher's list passes to a co-teacher of a class that is shown it, or else is deleted. */
async function handOverLists(manager: EntityManager, ownerId: string): Promise<void> {
  for (const { id } of await manager.find(SharedWordList, {
    where: { ownerId },
    select: { id: true },
  })) {
    const classId = In(
      (await manager.findBy(ShownList, { listId: id })).map((shown) => shown.classId),
    );
    const heir = await manager.findOneBy(Member, {
      classId,
      role: 'teacher',
      accountId: Not(ownerId),
    });
    if (heir) await manager.update(SharedWordList, id, { ownerId: heir.accountId, nameKey: null });
    else await manager.delete(SharedWordList, id);
  }
}
