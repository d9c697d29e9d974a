import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { Imports } from './imports';
import { ImportsController } from './imports.controller';

/** What every kind of import shares: the preview of its changes, their record, and the undo. */
@Module({
  imports: [AdminModule],
  controllers: [ImportsController],
  providers: [Imports],
  exports: [Imports],
})
export class ImportsModule {}
