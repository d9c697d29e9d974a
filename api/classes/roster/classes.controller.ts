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
import type { Request } from 'express';
import { Journal } from '../../admin/journal';
import type { User } from '../../auth/authenticator';
import { Clock } from '../../platform/clock';
import { Slow } from '../../platform/http/route-limits';
import { From, type Visitor } from '../../platform/http/visitor';
import { networkOrigins } from '../../platform/process/network-addresses';
import { Settings } from '../../platform/settings/settings';
import { ClassTeacherOnly, CurrentUser, InClass, TeacherOnly } from '../access/class.guards';
import { SchoolClass } from '../tables/school-class.entity';
import {
  ArchiveRequest,
  ClassDetails,
  ClassResponse,
  ClassSettingsRequest,
  CoTeacherRequest,
  ListedClass,
  NewClassRequest,
  TeacherParams,
  toClassResponse,
} from './class.dto';
import { ClassesService } from './classes.service';

@Controller('classes')
export class ClassesController {
  constructor(
    private readonly classes: ClassesService,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly journal: Journal,
  ) {}

  @Get()
  @TeacherOnly()
  @ApiOperation({ summary: "A teacher's classes. An admin gets every class" })
  @ApiOkResponse({ type: [ListedClass] })
  list(@CurrentUser() user: User): Promise<ListedClass[]> {
    return this.classes.list(user);
  }

  @Post()
  @TeacherOnly()
  @ApiOperation({ summary: 'Make a class' })
  @ApiCreatedResponse({ type: ClassResponse })
  async create(
    @CurrentUser() user: User,
    @Body() request: NewClassRequest,
    @From() visitor: Visitor,
  ): Promise<ClassResponse> {
    const schoolClass = await this.classes.create(user, request);
    await this.journal.note(visitor, 'addClass', schoolClass.name);
    return toClassResponse(schoolClass);
  }

  @Get(':classId')
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'A class, with its teachers and pupils' })
  @ApiOkResponse({ type: ClassDetails })
  async find(
    @InClass() schoolClass: SchoolClass,
    @Req() { socket }: Request,
  ): Promise<ClassDetails> {
    return {
      ...toClassResponse(schoolClass),
      members: await this.classes.listMembers(schoolClass.id),
      origins: networkOrigins(this.settings.host, socket.localPort!),
      now: this.clock.now().toISOString(),
    };
  }

  @Put(':classId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Change the name or the time zone' })
  async saveSettings(
    @InClass() { id }: SchoolClass,
    @Body() request: ClassSettingsRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.classes.saveSettings(id, request);
    await this.journal.note(visitor, 'editClass', request.name);
  }

  @Put(':classId/archived')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Archive a class, or bring it back' })
  async setArchived(
    @InClass() { id, name }: SchoolClass,
    @Body() { isArchived }: ArchiveRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.classes.setArchived(id, isArchived);
    await this.journal.note(visitor, isArchived ? 'archiveClass' : 'restoreClass', name);
  }

  @Post(':classId/code')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Replace the class code' })
  async renewCode(@InClass() { id, name }: SchoolClass, @From() visitor: Visitor): Promise<void> {
    await this.classes.renewCode(id);
    await this.journal.note(visitor, 'renewCode', name);
  }

  @Delete(':classId')
  @Slow()
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Delete a class with all its data, and its cards' accounts" })
  async delete(@InClass() { id, name }: SchoolClass, @From() visitor: Visitor): Promise<void> {
    await this.classes.delete(id);
    await this.journal.note(visitor, 'deleteClass', name);
  }

  @Post(':classId/teachers')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Add a co-teacher, by the name of their account' })
  async addTeacher(
    @InClass() { id, name }: SchoolClass,
    @Body() request: CoTeacherRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    const teacher = await this.classes.addTeacher(id, request.name);
    await this.journal.note(visitor, 'addCoTeacher', `${name}: ${teacher.name}`);
  }

  @Delete(':classId/teachers/:teacherId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Remove a teacher from the class' })
  async removeTeacher(
    @InClass() { id, name }: SchoolClass,
    @Param() { teacherId }: TeacherParams,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.journal.note(
      visitor,
      'removeCoTeacher',
      `${name}: ${await this.classes.removeTeacher(id, teacherId)}`,
    );
  }
}
