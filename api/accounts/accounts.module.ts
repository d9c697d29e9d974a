import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AdminModule } from '../admin/admin.module';
import { AuthModule } from '../auth/auth.module';
import { Account } from './account.entity';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { Credentials } from './credentials';
import { PlayersController } from './players.controller';
import { PlayersService } from './players.service';
import { SignInHistory } from './sign-in-history';
import { SignIn } from './sign-in.entity';

@Module({
  imports: [TypeOrmModule.forFeature([Account, SignIn]), AuthModule, AdminModule],
  controllers: [AccountsController, PlayersController],
  providers: [AccountsService, Credentials, PlayersService, SignInHistory],
  exports: [AccountsService],
})
export class AccountsModule {}
