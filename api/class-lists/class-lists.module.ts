import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AdminModule } from '../admin/admin.module';
import { ClassList } from './class-list.entity';
import { ClassListsController } from './class-lists.controller';
import { ClassListsService } from './class-lists.service';

@Module({
  imports: [TypeOrmModule.forFeature([ClassList]), AdminModule],
  controllers: [ClassListsController],
  providers: [ClassListsService],
})
export class ClassListsModule {}
