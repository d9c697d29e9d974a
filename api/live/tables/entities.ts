import { Play } from './play.entity';
import { Room } from './room.entity';
import { Round } from './round.entity';
import { Seat } from './seat.entity';

export const LIVE_ENTITIES = [Room, Seat, Round, Play];
