import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Lockout } from './lockout.entity';
import { Lockouts } from './lockouts';
import { Session } from './session.entity';
import { Sessions } from './sessions';

/** What signing in as a player and as the admin have in common. */
@Module({
  imports: [TypeOrmModule.forFeature([Session, Lockout])],
  providers: [Sessions, Lockouts],
  exports: [Sessions, Lockouts],
})
export class AuthModule {}
