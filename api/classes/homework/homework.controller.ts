import { Body, Controller, Get, HttpCode, HttpStatus, Post } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { DataSource, In } from 'typeorm';
import type { Player } from '../../accounts/accounts.service';
import { OwnerOnly, SignedIn } from '../../accounts/player.guard';
import { JoinRequest } from '../roster/pupil.dto';
import { PupilsService } from '../roster/pupils.service';
import { Member } from '../tables/member.entity';
import { AttemptsService } from '../tests/attempts.service';
import { OwnClass, PupilStatus } from './homework.dto';
import { HomeworkService } from './homework.service';

@Controller('accounts/:accountId/classes')
export class HomeworkController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly homework: HomeworkService,
    private readonly pupils: PupilsService,
    private readonly attempts: AttemptsService,
  ) {}

  @Get()
  @OwnerOnly()
  @ApiOperation({ summary: "A player's classes, with what is due in each" })
  @ApiOkResponse({ type: [OwnClass] })
  list(@SignedIn() { account }: Player): Promise<OwnClass[]> {
    return this.homework.list(account.id);
  }

  @Post()
  @OwnerOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Ask to join a class, with its code' })
  join(@SignedIn() { account }: Player, @Body() request: JoinRequest): Promise<void> {
    return this.pupils.apply(account.id, request);
  }

  @Get('status')
  @OwnerOnly()
  @ApiOperation({ summary: 'Whether the player is a pupil, and which test they are writing' })
  @ApiOkResponse({ type: PupilStatus })
  async status(@SignedIn() { account }: Player): Promise<PupilStatus> {
    const isPupil = await this.dataSource.manager.existsBy(Member, {
      accountId: account.id,
      role: In(['pupil', 'applicant']),
    });
    const [test] = isPupil ? await this.attempts.listRunning(account.id) : [];
    return {
      isPupil,
      runningTest: test && { classId: test.classId, testId: test.id },
    };
  }
}
