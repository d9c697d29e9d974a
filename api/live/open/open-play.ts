import type { SeatReplay } from '../../../engine/live';
import type { Round } from '../tables/round.entity';

/** This is a play that one of this instance's sockets is sending inputs for. */
export interface OpenPlay {
  readonly seatId: number;
  readonly page: string;
  readonly firstTick: number;
  readonly replay: SeatReplay;
  /** This is the round as it was last seen. */
  round: Round;
  savedProgress: number;
}
