import { randomInt } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { Account } from '../../accounts/account.entity';
import { AccountsService } from '../../accounts/accounts.service';
import { CardsService } from '../../accounts/cards/cards.service';
import { STAFF_ROLES, type User } from '../../auth/authenticator';
import { Clock } from '../../platform/clock';
import { ApiError } from '../../platform/http/api-error';
import { checkVersion, versionOf } from '../../platform/http/versioned-edit';
import { createPause } from '../../platform/workers/slices';
import { byName, changeClass, checkRoom, found, listMembers } from '../access/class-rows';
import { refuseIfWriting } from '../access/refuse-if-writing';
import { Member, MEMBER_ROLES, type MemberRole } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import {
  ClassSettingsRequest,
  ListedClass,
  MemberResponse,
  NewClassRequest,
  toClassResponse,
} from './class.dto';
import { alreadyMember, PupilsService } from './pupils.service';

const MAX_CLASSES_PER_TEACHER = 200;
const MAX_TEACHERS = 20;
/** Characters that a pupil could mistake for each other are left out, and so are vowels, which could spell a word. */
const CODE_CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';

@Injectable()
export class ClassesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly cards: CardsService,
    private readonly pupils: PupilsService,
    private readonly clock: Clock,
  ) {}

  /** Gives a teacher's classes, or every class to an admin. */
  async list({ roles, account }: User): Promise<ListedClass[]> {
    const { manager } = this.dataSource;
    const own = roles.includes('admin')
      ? undefined
      : await manager.findBy(Member, { accountId: account!.id, role: 'teacher' });
    const classes = await manager.findBy(
      SchoolClass,
      own ? { id: In(own.map(({ classId }) => classId)) } : {},
    );
    const classId = In(classes.map(({ id }) => id));
    const teachers = await manager.findBy(Member, { classId, role: 'teacher' });
    const counts = await manager
      .createQueryBuilder(Member, 'member')
      .select('member.classId', 'id')
      .addSelect('member.role', 'role')
      .addSelect('COUNT(*)', 'count')
      .where({ classId })
      .groupBy('member.classId')
      .addGroupBy('member.role')
      .getRawMany<{ id: number; role: MemberRole; count: number | string }>();
    const countOf = new Map(counts.map(({ id, role, count }) => [`${id} ${role}`, Number(count)]));
    return classes.sort(byName).map((schoolClass) => ({
      ...toClassResponse(schoolClass),
      pupilCount: countOf.get(`${schoolClass.id} pupil`) ?? 0,
      applicantCount: countOf.get(`${schoolClass.id} applicant`) ?? 0,
      teacherNames: teachers
        .filter((teacher) => teacher.classId === schoolClass.id)
        .map(({ name }) => name),
    }));
  }

  /** A class that the admin of `ADMIN_LOGIN` makes has no teacher until one is added. */
  create({ account, roles }: User, { name, timeZone }: NewClassRequest): Promise<SchoolClass> {
    return this.dataSource.transaction(async (manager) => {
      const schoolClass = await manager.save(
        manager.create(SchoolClass, {
          name,
          code: newCode(),
          isArchived: false,
          timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
        }),
      );
      if (account && roles.includes('teacher'))
        await this.insertTeacher(manager, schoolClass.id, account);
      return schoolClass;
    });
  }

  /** A teacher whose role has been taken away is left out, and is back if the role is given again. */
  async listMembers(classId: number): Promise<MemberResponse[]> {
    const { manager } = this.dataSource;
    const members = await listMembers(manager, classId, MEMBER_ROLES);
    const accountIds = members.map(({ accountId }) => accountId);
    const cardVersions = await this.cards.versionsOf(accountIds);
    const where = { id: In(accountIds) };
    const accounts = new Map(
      (await manager.find(Account, { where, select: { id: true, name: true, role: true } })).map(
        (account) => [account.id, account],
      ),
    );
    return members.flatMap(({ accountId: id, name, role, keepsAccount }) => {
      const account = accounts.get(id);
      if (!account || (role === 'teacher' && !account.role)) return [];
      return {
        id,
        name,
        nickname: account.name,
        role,
        hasCard: keepsAccount,
        cardVersion: cardVersions.get(id),
        version: versionOf(name),
      };
    });
  }

  saveSettings(id: number, { name, timeZone, version }: ClassSettingsRequest): Promise<void> {
    return changeClass(this.dataSource, id, async (manager, old) => {
      checkVersion('class', toClassResponse(old).version, version);
      await manager.update(SchoolClass, id, { name, timeZone: timeZone ?? old.timeZone });
    });
  }

  setArchived(id: number, isArchived: boolean): Promise<void> {
    return changeClass(this.dataSource, id, async (manager) => {
      const pupils = isArchived ? await listMembers(manager, id, ['pupil']) : [];
      await refuseIfWriting(
        manager,
        { memberId: In(pupils.map((pupil) => pupil.id)) },
        this.clock.now(),
      );
      await manager.update(SchoolClass, id, { isArchived });
    });
  }

  async renewCode(id: number): Promise<void> {
    await this.dataSource.manager.update(SchoolClass, id, { code: newCode() });
  }

  /** The class goes last, so a deletion that was cut short can be finished by repeating it. */
  async delete(id: number): Promise<void> {
    await this.dataSource.manager.update(SchoolClass, id, { isArchived: true });
    const pause = createPause();
    for (const member of await listMembers(this.dataSource.manager, id, [
      'pupil',
      'applicant',
      'former',
    ])) {
      await this.pupils.remove(member);
      await pause();
    }
    await this.dataSource.manager.delete(SchoolClass, id);
  }

  async addTeacher(classId: number, name: string): Promise<Account> {
    const account = await this.accounts.findByName(name);
    if (!account?.role)
      throw new ApiError(HttpStatus.NOT_FOUND, 'no_teacher', 'No teacher has that name.', 'name');
    await changeClass(this.dataSource, classId, async (manager) => {
      const member = await manager.findOneBy(Member, { classId, accountId: account.id });
      if (member?.role === 'teacher') return;
      if (member) throw alreadyMember();
      checkRoom(
        (await manager.countBy(Member, { classId, role: 'teacher' })) + 1,
        MAX_TEACHERS,
        'teachers in a class',
      );
      await this.insertTeacher(manager, classId, account);
    });
    return account;
  }

  /** Removes a teacher, and gives their name. */
  removeTeacher(classId: number, accountId: string): Promise<string> {
    return changeClass(this.dataSource, classId, async (manager) => {
      const teachers = await manager.findBy(Member, { classId, role: 'teacher' });
      const leaving = found(
        teachers.find((teacher) => teacher.accountId === accountId),
        'teacher',
      );
      const others = teachers
        .filter((teacher) => teacher !== leaving)
        .map((teacher) => teacher.accountId);
      if (!(await manager.existsBy(Account, { id: In(others), role: In(STAFF_ROLES) }))) {
        throw new ApiError(
          HttpStatus.CONFLICT,
          'last_teacher',
          'A class needs a teacher. Add another first.',
        );
      }
      await manager.delete(Member, leaving.id);
      return leaving.name;
    });
  }

  private async insertTeacher(
    manager: EntityManager,
    classId: number,
    { id: accountId, name }: Pick<Account, 'id' | 'name'>,
  ): Promise<void> {
    checkRoom(
      (await manager.countBy(Member, { accountId, role: 'teacher' })) + 1,
      MAX_CLASSES_PER_TEACHER,
      'classes for one teacher',
    );
    await manager.insert(Member, {
      classId,
      accountId,
      name,
      role: 'teacher',
      keepsAccount: false,
      since: this.clock.now(),
    });
  }
}

function newCode(): string {
  return Array.from({ length: 8 }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join(
    '',
  );
}
