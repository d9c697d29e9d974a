import { Body, Controller, Delete, HttpCode, HttpStatus, Param, Post, Put } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Journal } from '../../admin/journal';
import type { User } from '../../auth/authenticator';
import { BodyLimit, Slow } from '../../platform/http/route-limits';
import { From, type Visitor } from '../../platform/http/visitor';
import { findPupil } from '../access/class-rows';
import { ClassTeacherOnly, CurrentUser, InClass } from '../access/class.guards';
import { PupilParams } from '../access/request-parts';
import { SchoolClass } from '../tables/school-class.entity';
import { CardResponse, CardsRequest, MoveRequest, RenameRequest, RosterRequest } from './pupil.dto';
import { PupilsService } from './pupils.service';

/** The journal outlasts a pupil, so its entries name only the class. */
@Controller('classes/:classId')
export class PupilsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly pupils: PupilsService,
    private readonly journal: Journal,
  ) {}

  @Post('pupils')
  @Slow()
  @BodyLimit(256)
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'Add pupils, each with a new account and a sign-in card' })
  @ApiCreatedResponse({ type: [CardResponse] })
  async enrol(
    @InClass() { id, name }: SchoolClass,
    @Body() { names }: RosterRequest,
    @From() visitor: Visitor,
  ): Promise<CardResponse[]> {
    const cards = await this.pupils.enrol(id, names);
    await this.journal.note(visitor, 'addPupils', `${name} (${cards.length})`);
    return cards;
  }

  @Post('cards')
  @Slow()
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'Reissue cards. The old ones, and their sessions, end' })
  @ApiCreatedResponse({ type: [CardResponse] })
  async reissueCards(
    @InClass() { id, name }: SchoolClass,
    @Body() { pupilIds }: CardsRequest,
    @From() visitor: Visitor,
  ): Promise<CardResponse[]> {
    const cards = await this.pupils.reissueCards(id, pupilIds);
    await this.journal.note(visitor, 'reissueCards', `${name} (${cards.length})`);
    return cards;
  }

  @Put('pupils/:pupilId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Correct a pupil's name" })
  async rename(
    @InClass() { id, name }: SchoolClass,
    @Param() { pupilId }: PupilParams,
    @Body() request: RenameRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.pupils.rename(id, pupilId, request);
    await this.journal.note(visitor, 'renamePupil', name);
  }

  @Post('pupils/:pupilId/approval')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Let in a player who has asked to join' })
  async approve(
    @InClass() { id, name }: SchoolClass,
    @Param() { pupilId }: PupilParams,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.pupils.approve(id, pupilId);
    await this.journal.note(visitor, 'approvePupil', name);
  }

  @Post('pupils/:pupilId/move')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Move a pupil to another class' })
  async move(
    @CurrentUser() user: User,
    @InClass() { id, name }: SchoolClass,
    @Param() { pupilId }: PupilParams,
    @Body() { toClassId }: MoveRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    const target = await this.pupils.move(user, id, pupilId, toClassId);
    await this.journal.note(visitor, 'movePupil', `${name} → ${target.name}`);
  }

  @Delete('pupils/:pupilId')
  @Slow()
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({
    summary: "Delete a pupil with their results and their card's account, or refuse an applicant",
  })
  async remove(
    @InClass() { id, name }: SchoolClass,
    @Param() { pupilId }: PupilParams,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.pupils.remove(
      await findPupil(this.dataSource.manager, id, pupilId, ['pupil', 'applicant', 'former']),
    );
    await this.journal.note(visitor, 'deletePupil', name);
  }
}
