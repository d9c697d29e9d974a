import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  HttpStatus,
  Injectable,
} from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { Request } from 'express';
import { DataSource } from 'typeorm';
import { AccountsService, refuseIfBlocked } from '../../accounts/accounts.service';
import type { User, UserRequest } from '../../auth/authenticator';
import { Sessions, signedOut } from '../../auth/sessions';
import { Guarded } from '../../platform/http/access';
import { ApiError, notFound } from '../../platform/http/api-error';
import { PLAYER_COOKIE } from '../../platform/http/cookies';
import { Member, type MemberRole } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';

/** A class's guard finds these for its route. An admin need not be a member. */
export interface ClassAccess {
  readonly schoolClass: SchoolClass;
  readonly member: Member | null;
}

type ClassRequest = Request & UserRequest & { classAccess?: ClassAccess };

@Injectable()
class SignedInGuard {
  constructor(
    private readonly accounts: AccountsService,
    private readonly sessions: Sessions,
    protected readonly dataSource: DataSource,
  ) {}

  protected async requireUser(request: ClassRequest): Promise<User> {
    const player = await this.accounts.identify(request);
    const user = request.user!;
    if (user.sessions.admin) await this.sessions.keepAlive(user.sessions.admin);
    else if (!player) throw signedOut();
    else refuseIfBlocked(player.account);
    return user;
  }

  /** A class that is not the user's gives the same 404 as one that does not exist. */
  protected async requireRole(
    request: ClassRequest,
    role: 'teacher' | 'pupil',
    pupilRoles: readonly MemberRole[] = ['pupil'],
  ): Promise<true> {
    const user = await this.requireUser(request);
    const text = String(request.params.classId);
    const { manager } = this.dataSource;
    const schoolClass = /^\d{1,9}$/.test(text)
      ? await manager.findOneBy(SchoolClass, { id: Number(text) })
      : null;
    if (!schoolClass) throw notFound('class');
    const member = user.account
      ? await manager.findOneBy(Member, { classId: schoolClass.id, accountId: user.account.id })
      : null;
    const isTeacher = mayTeach(user, member);
    const isPupil = member !== null && pupilRoles.includes(member.role) && !schoolClass.isArchived;
    if (!isTeacher && !isPupil) throw notFound('class');
    if (!(role === 'teacher' ? isTeacher : isPupil)) {
      throw new ApiError(
        HttpStatus.FORBIDDEN,
        `not_${role}`,
        `Only a ${role} of this class can do that.`,
      );
    }
    request.classAccess = { schoolClass, member };
    return true;
  }
}

@Injectable()
class TeacherGuard extends SignedInGuard implements CanActivate {
  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { roles } = await this.requireUser(context.switchToHttp().getRequest());
    if (roles.includes('teacher') || roles.includes('admin')) return true;
    throw new ApiError(HttpStatus.FORBIDDEN, 'not_teacher', 'Only a teacher can do that.');
  }
}

@Injectable()
class ClassTeacherGuard extends SignedInGuard implements CanActivate {
  canActivate(context: ExecutionContext): Promise<boolean> {
    return this.requireRole(context.switchToHttp().getRequest(), 'teacher');
  }
}

@Injectable()
class ClassPupilGuard extends SignedInGuard implements CanActivate {
  canActivate(context: ExecutionContext): Promise<boolean> {
    return this.requireRole(context.switchToHttp().getRequest(), 'pupil');
  }
}

@Injectable()
class ClassWriterGuard extends SignedInGuard implements CanActivate {
  canActivate(context: ExecutionContext): Promise<boolean> {
    return this.requireRole(context.switchToHttp().getRequest(), 'pupil', ['pupil', 'former']);
  }
}

/** `member` is the user's membership of the class, if they have one. */
export function mayTeach({ roles }: Pick<User, 'roles'>, member: Member | null): boolean {
  return roles.includes('admin') || (roles.includes('teacher') && member?.role === 'teacher');
}

/** Opens a route to every teacher and admin. */
export function TeacherOnly(): MethodDecorator {
  return Guarded('teacher', TeacherGuard, PLAYER_COOKIE.name);
}

/** Opens a route under `classes/:classId` to that class's teachers, and to admins. */
export function ClassTeacherOnly(): MethodDecorator {
  return applyDecorators(
    Guarded('class-teacher', ClassTeacherGuard, PLAYER_COOKIE.name),
    classIdParameter(),
  );
}

/** Opens a route under `classes/:classId` to that class's pupils, and with `orMoved` to those who were moved out of it. */
export function ClassPupilOnly({ orMoved = false } = {}): MethodDecorator {
  return applyDecorators(
    Guarded('class-pupil', orMoved ? ClassWriterGuard : ClassPupilGuard, PLAYER_COOKIE.name),
    classIdParameter(),
  );
}

function classIdParameter(): MethodDecorator {
  return ApiParam({ name: 'classId', type: 'integer' });
}

/** Gives the `SchoolClass` to a parameter of a route that has one of the two guards above. */
export const InClass = createParamDecorator(
  (_data: unknown, context: ExecutionContext): SchoolClass =>
    context.switchToHttp().getRequest<ClassRequest>().classAccess!.schoolClass,
);

/** Gives the pupil's `Member` to a parameter of a `@ClassPupilOnly()` route. */
export const AsPupil = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Member =>
    context.switchToHttp().getRequest<ClassRequest>().classAccess!.member!,
);

/** Gives the `User` to a parameter of a guarded route. */
export const CurrentUser = createParamDecorator(
  (_data: unknown, context: ExecutionContext): User =>
    context.switchToHttp().getRequest<ClassRequest>().user!,
);
