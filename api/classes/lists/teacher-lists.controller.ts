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
import {
  ApiBody,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
  ApiProperty,
} from '@nestjs/swagger';
import { DataSource, MoreThanOrEqual } from 'typeorm';
import { wallDayOf } from '../../../formats/time-zone';
import { Journal } from '../../admin/journal';
import type { User } from '../../auth/authenticator';
import {
  ClassListRequest,
  ClassListSummary,
  MAX_CLASS_LIST_KB,
} from '../../class-lists/class-list.dto';
import { SharedWordListsService } from '../../class-lists/shared-word-lists.service';
import { Clock } from '../../platform/clock';
import { ApiError } from '../../platform/http/api-error';
import { FileBytes, LargeBody } from '../../platform/http/large-body';
import { VersionQuery } from '../../platform/http/versioned-edit';
import { From, type Visitor } from '../../platform/http/visitor';
import { changeClass, found } from '../access/class-rows';
import { ClassTeacherOnly, CurrentUser, InClass } from '../access/class.guards';
import { FlagField, IdField } from '../access/request-parts';
import { ListAudience, showList, sourceOfList } from '../material/list-audience';
import { Assignment } from '../tables/assignment.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { ShownList } from '../tables/shown-list.entity';

class ListIdParams {
  @IdField()
  listId!: number;
}

class ShowRequest {
  @FlagField()
  isShown!: boolean;
}

class UsableList extends ClassListSummary {
  @ApiProperty({ description: "The class's pupils see it." })
  isShown!: boolean;

  @ApiProperty({ description: 'The caller may edit it.' })
  isOwn!: boolean;
}

@Controller('classes/:classId/lists')
export class TeacherListsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly lists: SharedWordListsService,
    private readonly audience: ListAudience,
    private readonly journal: Journal,
    private readonly clock: Clock,
  ) {}

  @Get()
  @ClassTeacherOnly()
  @ApiOperation({
    summary: "The caller's lists, those that the class is shown, and those that everybody sees",
  })
  @ApiOkResponse({ type: [UsableList] })
  async list(@CurrentUser() user: User, @InClass() { id }: SchoolClass): Promise<UsableList[]> {
    const shownIds = await this.audience.shownIds([id]);
    const own = user.account ? await this.lists.summaries([{ ownerId: user.account.id }]) : [];
    return (await this.audience.usableIn(user, id)).map((list) =>
      Object.assign(list, {
        isShown: !list.isPrivate || shownIds.includes(list.id),
        isOwn: own.some((one) => one.id === list.id),
      }),
    );
  }

  @Post()
  @ClassTeacherOnly()
  @LargeBody(MAX_CLASS_LIST_KB)
  @ApiBody({ type: ClassListRequest })
  @ApiOperation({ summary: "Add a list of the caller's own, and show it to this class" })
  @ApiCreatedResponse({ type: ClassListSummary })
  async add(
    @CurrentUser() user: User,
    @InClass() { id }: SchoolClass,
    @FileBytes() body: Buffer,
    @From() visitor: Visitor,
  ): Promise<ClassListSummary> {
    const list = await this.lists.save(body, ownerIdOf(user));
    await changeClass(this.dataSource, id, (manager) => showList(manager, id, list.id));
    await this.journal.note(visitor, 'addList', list.name);
    return list;
  }

  @Put(':listId')
  @ClassTeacherOnly()
  @LargeBody(MAX_CLASS_LIST_KB)
  @ApiBody({ type: ClassListRequest })
  @ApiOperation({ summary: "Replace the name and words of the caller's own list, in every class" })
  @ApiOkResponse({ type: ClassListSummary })
  async replace(
    @CurrentUser() user: User,
    @Param() { listId }: ListIdParams,
    @FileBytes() body: Buffer,
    @From() visitor: Visitor,
  ): Promise<ClassListSummary> {
    const list = await this.lists.save(body, ownerIdOf(user), listId);
    await this.journal.note(visitor, 'editList', list.name);
    return list;
  }

  @Put(':listId/shown')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Show a teacher's list to this class, or hide it" })
  async show(
    @CurrentUser() user: User,
    @InClass() schoolClass: SchoolClass,
    @Param() { listId }: ListIdParams,
    @Body() { isShown }: ShowRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    const classId = schoolClass.id;
    const list = found(
      (await this.audience.usableIn(user, classId)).find(
        ({ id, isPrivate }) => id === listId && isPrivate,
      ),
      'list',
    );
    if (!isShown) await this.refuseIfDue(schoolClass, listId, classId);
    await changeClass(this.dataSource, classId, async (manager) => {
      await (isShown
        ? showList(manager, classId, listId)
        : manager.delete(ShownList, { classId, listId }));
    });
    await this.journal.note(
      visitor,
      isShown ? 'showList' : 'hideList',
      `${schoolClass.name}: ${list.name}`,
    );
  }

  @Delete(':listId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Delete the caller's own list, in every class" })
  async delete(
    @CurrentUser() user: User,
    @InClass() schoolClass: SchoolClass,
    @Param() { listId }: ListIdParams,
    @Query() { version }: VersionQuery,
    @From() visitor: Visitor,
  ): Promise<void> {
    const ownerId = ownerIdOf(user);
    found((await this.lists.summaries([{ id: listId, ownerId }]))[0], 'list');
    await this.refuseIfDue(schoolClass, listId);
    await this.journal.note(
      visitor,
      'deleteList',
      await this.lists.delete(listId, ownerId, version),
    );
  }

  /** Pupils need a list for as long as homework on it is not past its date. */
  private async refuseIfDue(
    { timeZone }: SchoolClass,
    listId: number,
    classId?: number,
  ): Promise<void> {
    const dueDay = MoreThanOrEqual(wallDayOf(this.clock.now().getTime(), timeZone));
    const where = {
      source: sourceOfList(listId),
      dueDay,
      ...(classId !== undefined && { classId }),
    };
    if (!(await this.dataSource.manager.existsBy(Assignment, where))) return;
    throw new ApiError(
      HttpStatus.CONFLICT,
      'list_assigned',
      'Homework on this list is still open. Delete that assignment first.',
    );
  }
}

function ownerIdOf({ account, roles }: User): string {
  if (account && roles.includes('teacher')) return account.id;
  throw new ApiError(
    HttpStatus.FORBIDDEN,
    'no_account',
    "A teacher's list needs a teacher's account. The admin panel makes lists for everybody.",
  );
}
