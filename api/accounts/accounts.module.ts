import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AdminModule } from '../admin/admin.module';
import { AuthModule } from '../auth/auth.module';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { CardSessionController } from './cards/card-session.controller';
import { CardsService } from './cards/cards.service';
import { Credentials } from './credentials';
import { DeletedAccounts } from './deleted-accounts';
import { ACCOUNT_ENTITIES } from './entities';
import { PlayersController } from './players.controller';
import { PlayersService } from './players.service';
import { SessionStatusController } from './session-status.controller';
import { SignInCookies } from './sign-in-cookies';
import { SignInHistory } from './sign-in-history';

@Module({
  imports: [TypeOrmModule.forFeature(ACCOUNT_ENTITIES), AuthModule, AdminModule],
  controllers: [
    AccountsController,
    SessionStatusController,
    CardSessionController,
    PlayersController,
  ],
  providers: [
    AccountsService,
    Credentials,
    DeletedAccounts,
    PlayersService,
    SignInHistory,
    SignInCookies,
    CardsService,
  ],
  exports: [AccountsService, DeletedAccounts, Credentials, SignInCookies, CardsService],
})
export class AccountsModule {}
