import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AdminModule } from '../admin/admin.module';
import { ClassListsController } from './class-lists.controller';
import { SharedWordList } from './shared-word-list.entity';
import { SharedWordListsService } from './shared-word-lists.service';

@Module({
  imports: [TypeOrmModule.forFeature([SharedWordList]), AdminModule],
  controllers: [ClassListsController],
  providers: [SharedWordListsService],
  exports: [SharedWordListsService],
})
export class SharedWordListsModule {}
