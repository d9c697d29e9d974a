import { Controller, Get, Query, Req } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import type { UserRequest } from '../auth/authenticator';
import { ApiPageOf, type Page, SearchQuery } from '../platform/http/paging';
import { AdminSessionResponse, JournalEntryResponse } from './admin.dto';
import { AdminOnly } from './admin.guard';
import { Journal } from './journal';

@Controller('admin')
export class AdminController {
  constructor(private readonly journal: Journal) {}

  @Get('session')
  @AdminOnly()
  @ApiOperation({ summary: "When the admin's session ends" })
  @ApiOkResponse({ type: AdminSessionResponse })
  session(@Req() { user }: UserRequest): AdminSessionResponse {
    return { expiresAt: user!.sessions.admin!.expiresAt.toISOString() };
  }

  @Get('journal')
  @AdminOnly()
  @ApiOperation({ summary: 'What admins and teachers have done, the newest first' })
  @ApiPageOf(JournalEntryResponse)
  listJournal(@Query() query: SearchQuery): Promise<Page<JournalEntryResponse>> {
    return this.journal.list(query);
  }
}
