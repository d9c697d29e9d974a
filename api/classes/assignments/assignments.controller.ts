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
  Query,
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { Journal } from '../../admin/journal';
import type { User } from '../../auth/authenticator';
import { BodyLimit, Slow } from '../../platform/http/route-limits';
import { VersionQuery } from '../../platform/http/versioned-edit';
import { From, type Visitor } from '../../platform/http/visitor';
import { ClassTeacherOnly, CurrentUser, InClass } from '../access/class.guards';
import { SchoolClass } from '../tables/school-class.entity';
import {
  AssignmentEdit,
  AssignmentParams,
  AssignmentRequest,
  AssignmentResponse,
  ManagedAssignment,
  toAssignmentResponse,
} from './assignment.dto';
import { AssignmentsService } from './assignments.service';

@Controller('classes/:classId/assignments')
export class AssignmentsController {
  constructor(
    private readonly assignments: AssignmentsService,
    private readonly journal: Journal,
  ) {}

  @Get()
  @ClassTeacherOnly()
  @ApiOperation({ summary: "A class's assignments, with the latest due date first" })
  @ApiOkResponse({ type: [ManagedAssignment] })
  list(@InClass() { id }: SchoolClass): Promise<ManagedAssignment[]> {
    return this.assignments.list(id);
  }

  @Post()
  @Slow()
  @BodyLimit(64)
  @ClassTeacherOnly()
  @ApiOperation({ summary: "Set homework. A teacher's list is shown to the class by this" })
  @ApiCreatedResponse({ type: AssignmentResponse })
  async create(
    @CurrentUser() user: User,
    @InClass() { id, name }: SchoolClass,
    @Body() request: AssignmentRequest,
    @From() visitor: Visitor,
  ): Promise<AssignmentResponse> {
    const assignment = await this.assignments.create(user, id, request);
    await this.journal.note(visitor, 'addAssignment', `${name}: ${assignment.title.name}`);
    return toAssignmentResponse(assignment);
  }

  @Put(':assignmentId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Change an assignment's date, amount or pupils" })
  async edit(
    @InClass() { id, name }: SchoolClass,
    @Param() { assignmentId }: AssignmentParams,
    @Body() request: AssignmentEdit,
    @From() visitor: Visitor,
  ): Promise<void> {
    const { title } = await this.assignments.edit(id, assignmentId, request);
    await this.journal.note(visitor, 'editAssignment', `${name}: ${title.name}`);
  }

  @Delete(':assignmentId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Delete an assignment. The pupils' progress stays" })
  async delete(
    @InClass() { id, name }: SchoolClass,
    @Param() { assignmentId }: AssignmentParams,
    @Query() { version }: VersionQuery,
    @From() visitor: Visitor,
  ): Promise<void> {
    const { title } = await this.assignments.delete(id, assignmentId, version);
    await this.journal.note(visitor, 'deleteAssignment', `${name}: ${title.name}`);
  }
}
