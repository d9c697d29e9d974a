import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module';
import { AdminModule } from '../admin/admin.module';
import { EventsService } from './events.service';
import { ListsService } from './lists.service';
import { ProgressController } from './progress.controller';
import { SyncController } from './sync.controller';
import { SyncedEvent } from './synced-event.entity';
import { SyncedList } from './synced-list.entity';

@Module({
  imports: [TypeOrmModule.forFeature([SyncedEvent, SyncedList]), AccountsModule, AdminModule],
  controllers: [SyncController, ProgressController],
  providers: [EventsService, ListsService],
})
export class SyncModule {}
