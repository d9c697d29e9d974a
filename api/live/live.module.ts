import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AuthModule } from '../auth/auth.module';
import { ClassesModule } from '../classes/classes.module';
import { LiveGateway } from './live.gateway';
import { Boards } from './open/boards';
import { Broker } from './open/broker';
import { OpenRooms } from './open/open-rooms';
import { PlaySaver } from './open/play-saver';
import { Admission } from './rooms/admission';
import { RoomStore } from './rooms/room-store';
import { RoomsService } from './rooms/rooms.service';
import { RoundsService } from './rooms/rounds.service';
import { SeatsService } from './rooms/seats.service';
import { SocketGate } from './sockets/socket-gate';
import { Replays } from './open/replays';

@Module({
  imports: [AuthModule, AccountsModule, ClassesModule],
  providers: [
    LiveGateway,
    SocketGate,
    RoomStore,
    Admission,
    RoomsService,
    SeatsService,
    RoundsService,
    OpenRooms,
    Boards,
    Replays,
    PlaySaver,
    Broker,
  ],
})
export class LiveModule {}
