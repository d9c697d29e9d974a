import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AdminModule } from '../admin/admin.module';
import { AuthModule } from '../auth/auth.module';
import { FirstAdmin } from './first-admin';
import { FirstAdminController } from './first-admin.controller';
import { PanelSessionController } from './panel-session.controller';
import { PanelSessions } from './panel-sessions';
import { TeachersController } from './teachers.controller';

/** This module makes teachers and admins, and signs admins in to the panel. */
@Module({
  imports: [AuthModule, AdminModule, AccountsModule],
  controllers: [PanelSessionController, TeachersController, FirstAdminController],
  providers: [PanelSessions, FirstAdmin],
})
export class StaffModule {}
