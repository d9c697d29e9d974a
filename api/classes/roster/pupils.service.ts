import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In, Not } from 'typeorm';
import { MAX_PUPILS } from '../../../engine/classes/limits';
import { pupilNameKey } from '../../../engine/classes/pupil-name';
import { ACCOUNT_CREATED } from '../../accounts/accounts.events';
import { AccountsService } from '../../accounts/accounts.service';
import { CardsService } from '../../accounts/cards/cards.service';
import { type Passphrase, versionOfCard } from '../../accounts/cards/passphrases';
import type { User } from '../../auth/authenticator';
import { Clock } from '../../platform/clock';
import { Events } from '../../platform/events';
import { ApiError, notFound } from '../../platform/http/api-error';
import { checkVersion, versionOf } from '../../platform/http/versioned-edit';
import {
  changeClass,
  changeOpenClass,
  checkRoom,
  findPupil,
  found,
  listMembers,
  lockClass,
  refuseIfArchived,
} from '../access/class-rows';
import { mayTeach } from '../access/class.guards';
import { refuseIfWriting } from '../access/refuse-if-writing';
import { Member } from '../tables/member.entity';
import { PupilSummary } from '../tables/pupil-summary.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { CardResponse, JoinRequest, RenameRequest } from './pupil.dto';

const MAX_APPLICANTS = 100;
const MAX_CLASSES_PER_PLAYER = 50;

/** Gets pupils into a class, and out of it. */
@Injectable()
export class PupilsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly cards: CardsService,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  /** Makes an account and a card for each name, or for none. */
  async enrol(classId: number, names: readonly string[]): Promise<CardResponse[]> {
    await checkNewPupils(this.dataSource.manager, classId, names);
    const passphrases = await this.cards.newPassphrases(names.length);
    const accounts = await changeOpenClass(this.dataSource, classId, async (manager) => {
      await checkNewPupils(manager, classId, names);
      const made = await this.cards.createAccounts(manager, passphrases);
      const common = {
        classId,
        role: 'pupil',
        keepsAccount: true,
        since: this.clock.now(),
      } as const;
      await manager.insert(
        Member,
        made.map(({ id }, place) => ({ ...common, accountId: id, name: names[place]! })),
      );
      return made;
    });
    for (const { id, name } of accounts) this.events.send(ACCOUNT_CREATED, { accountId: id, name });
    return accounts.map(({ id }, place) => toCard(id, names[place]!, passphrases[place]!));
  }

  async reissueCards(classId: number, pupilIds: readonly string[]): Promise<CardResponse[]> {
    const ids = [...new Set(pupilIds)];
    const passphrases = await this.cards.newPassphrases(ids.length);
    return changeOpenClass(this.dataSource, classId, async (manager) => {
      const pupils = new Map(
        (await listMembers(manager, classId, ['pupil'])).map((pupil) => [pupil.accountId, pupil]),
      );
      const cards = ids.map((id, place) => {
        const { name, keepsAccount } = found(pupils.get(id), 'pupil');
        if (!keepsAccount)
          throw new ApiError(
            HttpStatus.CONFLICT,
            'own_account',
            'This pupil joined with an account that the class does not keep.',
          );
        return toCard(id, name, passphrases[place]!);
      });
      await this.cards.replace(manager, ids, passphrases);
      return cards;
    });
  }

  rename(classId: number, pupilId: string, { name, version }: RenameRequest): Promise<void> {
    return changeClass(this.dataSource, classId, async (manager) => {
      const member = await findPupil(manager, classId, pupilId, ['pupil', 'applicant']);
      checkVersion('name', versionOf(member.name), version);
      const others = (await listMembers(manager, classId, ['pupil'])).filter(
        ({ id }) => id !== member.id,
      );
      checkNamesDiffer(others, [name]);
      await manager.update(Member, member.id, { name });
    });
  }

  /** Asks to join a class. An applicant is not told whether a pupil has the same name. */
  async apply(accountId: string, { code, name }: JoinRequest): Promise<void> {
    const schoolClass = await this.dataSource.manager.findOneBy(SchoolClass, {
      code,
      isArchived: false,
    });
    if (!schoolClass)
      throw new ApiError(HttpStatus.NOT_FOUND, 'wrong_code', 'No class has that code.', 'code');
    await changeOpenClass(this.dataSource, schoolClass.id, async (manager, { id: classId }) => {
      const member = await manager.findOneBy(Member, { classId, accountId });
      if (member && member.role !== 'applicant') throw alreadyMember();
      if (member) return;
      checkRoom(
        (await manager.countBy(Member, { classId, role: 'applicant' })) + 1,
        MAX_APPLICANTS,
        'players who wait to join a class',
      );
      checkRoom(
        (await manager.countBy(Member, { accountId, role: In(['pupil', 'applicant']) })) + 1,
        MAX_CLASSES_PER_PLAYER,
        'classes for one player',
      );
      await manager.insert(Member, {
        classId,
        accountId,
        name,
        role: 'applicant',
        keepsAccount: false,
        since: this.clock.now(),
      });
    });
  }

  approve(classId: number, pupilId: string): Promise<void> {
    return changeOpenClass(this.dataSource, classId, async (manager) => {
      const member = await findPupil(manager, classId, pupilId, ['applicant', 'pupil']);
      if (member.role === 'pupil') return;
      await checkNewPupils(manager, classId, [member.name]);
      await manager.update(Member, member.id, { role: 'pupil', since: this.clock.now() });
    });
  }

  /** Moves a pupil with their card and progress. Their marks stay in the old class's reports. */
  move(user: User, classId: number, pupilId: string, toClassId: number): Promise<SchoolClass> {
    return changeClass(this.dataSource, classId, async (manager) => {
      const target = await lockClass(manager, toClassId);
      const own = user.account
        ? await manager.findOneBy(Member, { classId: toClassId, accountId: user.account.id })
        : null;
      if (!mayTeach(user, own)) throw notFound('class');
      refuseIfArchived(target);
      const { id, accountId, name, keepsAccount } = await findPupil(manager, classId, pupilId);
      const there = await manager.findOneBy(Member, { classId: toClassId, accountId });
      if (there?.role === 'pupil' || there?.role === 'teacher') throw alreadyMember();
      await checkNewPupils(manager, toClassId, [name]);
      const since = this.clock.now();
      await refuseIfWriting(manager, { memberId: id }, since);
      await manager.update(Member, id, { role: 'former', keepsAccount: false });
      await manager.save(Member, {
        id: there?.id,
        classId: toClassId,
        accountId,
        name,
        role: 'pupil',
        keepsAccount: keepsAccount || there?.keepsAccount === true,
        since: there?.role === 'former' ? there.since : since,
      });
      return target;
    });
  }

  /**
   * Deletes all that the class holds about a member. An account that the class keeps is deleted too,
   * unless the pupil is in another class or was moved out of one, which then keeps it.
   */
  async remove({ id, classId, accountId }: Member): Promise<void> {
    const isLast = await changeClass(this.dataSource, classId, async (manager) => {
      const own = await manager.findOneBy(Member, { id });
      const others = await manager.find(Member, {
        where: { accountId, role: In(['pupil', 'former']), id: Not(id) },
        order: { id: 'ASC' },
      });
      const asPupil = others.find(({ role }) => role === 'pupil');
      const heir = asPupil ?? others.at(-1);
      if (own?.keepsAccount) {
        if (!heir) return true;
        await manager.update(Member, heir.id, { keepsAccount: true });
      }
      if (!asPupil) await manager.delete(PupilSummary, { accountId });
      await manager.delete(Member, id);
      return false;
    });
    if (isLast) await this.accounts.delete(accountId);
  }
}

function toCard(id: string, name: string, passphrase: Passphrase): CardResponse {
  return { id, name, passphrase: passphrase.text, cardVersion: versionOfCard(passphrase) };
}

async function checkNewPupils(
  manager: EntityManager,
  classId: number,
  names: readonly string[],
): Promise<void> {
  const pupils = await listMembers(manager, classId, ['pupil']);
  checkRoom(pupils.length + names.length, MAX_PUPILS, 'pupils in a class');
  checkNamesDiffer(pupils, names);
}

function checkNamesDiffer(pupils: readonly Member[], names: readonly string[]): void {
  const taken = new Set(pupils.map(({ name }) => pupilNameKey(name)));
  for (const name of names) {
    if (taken.has(pupilNameKey(name))) {
      const message = `Two pupils would be called "${name}". Tell them apart, as with an initial.`;
      throw new ApiError(HttpStatus.CONFLICT, 'name_twice', message, 'names');
    }
    taken.add(pupilNameKey(name));
  }
}

export function alreadyMember(): ApiError {
  return new ApiError(
    HttpStatus.CONFLICT,
    'already_member',
    'That person is in the class already, or was moved out of it.',
  );
}
