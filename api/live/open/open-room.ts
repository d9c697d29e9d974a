import {
  type Board,
  boardOf,
  botStanding,
  type Entrant,
  RoomDuel,
  type Standing,
  tickOf,
} from '../../../engine/live';
import type { Notices, Position } from '../../../formats/live/answers';
import type { RoomState } from '../rooms/room-store';
import type { Seat } from '../tables/seat.entity';
import type { LiveSocket } from '../live-socket';

/** A page that is playing sends its inputs every second, so this much silence means that all have stopped. */
const SETTLED_AFTER_MS = 2000;

/** A visit is one socket's stay in a room, as its host, on a seat, or both. */
export class Visit {
  private readonly lastSent = new Map<keyof Notices, string>();

  constructor(
    readonly socket: LiveSocket,
    readonly room: OpenRoom,
    readonly isHost: boolean,
    readonly page: string,
    readonly seatId?: number,
  ) {}

  /** Says whether a notice's content differs from the last of its kind. */
  isNews(kind: keyof Notices, content: object): boolean {
    const text = JSON.stringify(content);
    if (this.lastSent.get(kind) === text) return false;
    this.lastSent.set(kind, text);
    return true;
  }
}

/** This is an instance's copy of a room in which it has sockets. It can be made again from the database at any time. */
export class OpenRoom {
  readonly visits = new Set<Visit>();
  /** These standings of the latest round have changed here, and the other instances have not been told yet. */
  readonly unpublished = new Map<number, Standing>();
  state!: RoomState;
  board?: Board;
  duel?: RoomDuel;
  /** No seat has played for a moment. */
  isSettled = false;
  private seats = new Map<number, Seat>();
  private readonly standings = new Map<number, Standing>();
  private places = new Map<number, Position>();
  private isBoardStale = false;
  private boardTick = 0;
  private hasNewStandings = false;
  private lastStandingsAt = 0;

  constructor(
    readonly id: number,
    state: RoomState,
  ) {
    this.replaceState(state);
  }

  replaceState(state: RoomState): void {
    const { round, plays, seats } = state;
    if (round?.id !== (this.state as RoomState | undefined)?.round?.id) {
      this.standings.clear();
      this.unpublished.clear();
      this.places.clear();
      this.board = undefined;
    }
    this.state = state;
    this.seats = new Map(seats.map((seat) => [seat.id, seat]));
    this.duel = round?.duel ? new RoomDuel(round.duel) : undefined;
    for (const { roundId, seatId, standing } of plays) this.noteStanding(roundId, seatId, standing);
    this.isBoardStale = true;
  }

  /** A new visit needs the board even if that has not changed. */
  addVisit(visit: Visit): void {
    this.visits.add(visit);
    this.isBoardStale = true;
  }

  seatOf(id: number | undefined): Seat | undefined {
    return id === undefined ? undefined : this.seats.get(id);
  }

  nameOf({ name, generatedName }: Seat): string {
    return this.state.room.hasGeneratedNames ? generatedName : name;
  }

  /** Gives nothing if the visit has no seat, or if another page has taken it. */
  seatStatusOf({ seatId, page }: Visit): Seat['status'] | undefined {
    const seat = this.seatOf(seatId);
    return seat?.page === page ? seat.status : undefined;
  }

  standingOf(seatId: number): Standing | undefined {
    return this.standings.get(seatId);
  }

  positionOf(seatId: number): Position | undefined {
    return this.places.get(seatId);
  }

  /** Standings come from replays, the broker and the database, in any order. Says whether this is the latest. */
  noteStanding(roundId: number, seatId: number, standing: Standing): boolean {
    if (
      roundId !== this.state.round?.id ||
      standing.progress <= (this.standings.get(seatId)?.progress ?? -1)
    )
      return false;
    this.standings.set(seatId, standing);
    this.hasNewStandings = true;
    return true;
  }

  /** Ranks the seats again if anything may have changed, and says whether it did. */
  updateBoard(now: number): boolean {
    const { round, plays } = this.state;
    if (!round || round.duel) return false;
    const tick = tickOf(round.clock, now);
    if (this.hasNewStandings) this.lastStandingsAt = performance.now();
    const isSettled = performance.now() - this.lastStandingsAt >= SETTLED_AFTER_MS;
    const isSame = !this.isBoardStale && !this.hasNewStandings && tick === this.boardTick;
    if (isSame && isSettled === this.isSettled) return false;
    this.isBoardStale = this.hasNewStandings = false;
    this.isSettled = isSettled;
    this.boardTick = tick;
    const entrants = plays.flatMap(({ seatId, team, firstTick }): Entrant[] => {
      const seat = this.seats.get(seatId);
      if (!seat || seat.status === 'removed') return [];
      const isBot = seat.keyDigest === null;
      const standing = isBot
        ? botStanding(round.setup, seatId, tick - firstTick)
        : this.standings.get(seatId)!;
      return [{ seatId, team, firstTick, isBot, name: this.nameOf(seat), standing }];
    });
    const board = boardOf(round.setup, entrants, tick);
    this.board = round.isBossBeaten
      ? { ...board, boss: { health: board.boss!.health, left: 0 } }
      : board;
    this.places = positionsOn(this.board);
    return true;
  }
}

function positionsOn({ rows, teams, boss }: Board): Map<number, Position> {
  const bossPercent = boss && Math.ceil((100 * boss.left) / boss.health);
  return new Map(
    rows.map(({ seatId, place, team }) => [
      seatId,
      {
        place,
        of: rows.length,
        teamPlace: teams?.find((one) => one.team === team)?.place,
        bossPercent,
      },
    ]),
  );
}
