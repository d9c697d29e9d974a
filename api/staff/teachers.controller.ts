import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  HttpStatus,
  Param,
  Post,
  Put,
  Req,
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { DataSource, In } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { SignInCard } from '../accounts/cards/sign-in-card.entity';
import { Credentials } from '../accounts/credentials';
import { PlayerParams } from '../accounts/players.dto';
import { AdminOnly } from '../admin/admin.guard';
import { Journal } from '../admin/journal';
import { STAFF_ROLES, type UserRequest } from '../auth/authenticator';
import { ApiError } from '../platform/http/api-error';
import { Slow } from '../platform/http/route-limits';
import { From, type Visitor } from '../platform/http/visitor';
import { NewTeacherRequest, RoleRequest, StaffResponse } from './staff.dto';

@Controller('admin/teachers')
export class TeachersController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly credentials: Credentials,
    private readonly journal: Journal,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: 'The teachers and admins who have accounts, by name' })
  @ApiOkResponse({ type: [StaffResponse] })
  async list(): Promise<StaffResponse[]> {
    const staff = await this.dataSource.manager.find(Account, {
      where: { role: In(STAFF_ROLES) },
      order: { sortKey: 'ASC' },
    });
    return staff.map(toStaffResponse);
  }

  @Post()
  @Slow()
  @AdminOnly()
  @ApiOperation({ summary: 'Make an account for a teacher, or for another admin' })
  @ApiCreatedResponse({ type: StaffResponse })
  async add(
    @Body() { name, password, role }: NewTeacherRequest,
    @From() visitor: Visitor,
  ): Promise<StaffResponse> {
    const account = await this.credentials.createAccount(
      { name, password, role },
      (_manager, created) => Promise.resolve(created),
    );
    await this.journal.note(visitor, role === 'admin' ? 'addAdmin' : 'addTeacher', name);
    return toStaffResponse(account);
  }

  @Put(':accountId')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Make an account a teacher or an admin' })
  async setRole(
    @Param() { accountId }: PlayerParams,
    @Body() { role }: RoleRequest,
    @Req() request: UserRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    const account = await this.findOther(accountId, request);
    // Whoever teaches a pupil can issue a card for that account, and would gain the role with it.
    if (await this.dataSource.manager.existsBy(SignInCard, { accountId })) {
      throw new ApiError(
        HttpStatus.CONFLICT,
        'has_card',
        'An account with a sign-in card cannot be given a role.',
      );
    }
    await this.dataSource.manager.update(Account, accountId, { role });
    await this.journal.note(visitor, role === 'admin' ? 'addAdmin' : 'addTeacher', account.name);
  }

  @Delete(':accountId')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Take the role away. The account and the classes stay' })
  async removeRole(
    @Param() { accountId }: PlayerParams,
    @Req() request: UserRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    const account = await this.findOther(accountId, request);
    await this.dataSource.manager.update(Account, accountId, { role: null });
    await this.journal.note(visitor, 'removeRole', account.name);
  }

  /** Admins cannot change their own role, so the last one cannot be removed by mistake. */
  private findOther(accountId: string, { user }: UserRequest): Promise<Account> {
    if (user!.sessions.admin!.holder !== accountId) return this.accounts.find(accountId);
    throw new ApiError(HttpStatus.CONFLICT, 'own_role', 'Only another admin can change your role.');
  }
}

function toStaffResponse({ id, name, role }: Account): StaffResponse {
  return { id, name, role: role! };
}
