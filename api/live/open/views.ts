import { duellistOf, podiumOf } from '../../../engine/live';
import type { Results, RoomView, RoundView, SeatView } from '../../../formats/live/answers';
import type { Round } from '../tables/round.entity';
import type { Seat } from '../tables/seat.entity';
import type { OpenRoom, Visit } from './open-room';

// Each socket is sent only what its own visit may know.

export function roomViewFor(visit: Visit, originsOf: () => string[]): RoomView {
  const { room: open, isHost } = visit;
  const { room, className, seats, round } = open.state;
  const { choice, ...settings } = room.settings;
  const seat = open.seatOf(visit.seatId);
  return {
    code: room.code,
    settings,
    className,
    seatCount: seats.filter(({ status }) => status === 'seated').length,
    round: round && roundViewFor(visit, round),
    seat:
      seat && seat.status !== 'left'
        ? {
            ...seatViewOf(open, seat),
            isShared: seat.partner !== null,
            isElsewhere: seat.page !== visit.page,
          }
        : undefined,
    host: isHost
      ? {
          seats: seats
            .filter(({ status }) => status !== 'left')
            .map((one) => seatViewOf(open, one)),
          choice,
          isLocked: room.isLocked,
          hasGeneratedNames: room.hasGeneratedNames,
          classId: room.classId ?? undefined,
          origins: originsOf(),
        }
      : undefined,
  };
}

export function resultsFor({ room, seatId }: Visit): Results {
  const { rows, hardest, ...summary } = room.board!;
  const { number, setup } = room.state.round!;
  const own = rows.find((row) => row.seatId === seatId);
  return {
    ...summary,
    hardest: hardest.map(({ word, seats }) => ({ ...setup.words[word]!, seats })),
    round: number,
    isSettled: room.isSettled,
    podium: podiumOf(rows),
    of: rows.length,
    own: own && {
      ...own,
      hardWords: room.standingOf(own.seatId)!.hardWords.map((word) => setup.words[word]!),
    },
  };
}

/** A removed player is told only that. */
export function isAdmitted(visit: Visit): boolean {
  return visit.isHost || visit.room.seatOf(visit.seatId)?.status === 'seated';
}

function roundViewFor(
  visit: Visit,
  { number, clock, isBossBeaten, setup }: Round,
): RoundView | undefined {
  if (!isAdmitted(visit)) return undefined;
  const { room, seatId } = visit;
  const { plays } = room.state;
  const { game, title, clue, scoring, minutes, teams } = setup;
  const own = plays.find((play) => play.seatId === seatId);
  const nameOn = (team: number): string => {
    const seat = room.seatOf(plays.find((play) => play.team === team)?.seatId);
    return seat ? room.nameOf(seat) : '';
  };
  const duel = room.duel && {
    ...room.duel.viewFor(own && duellistOf(own)),
    names: [nameOn(0), nameOn(1)],
  };
  return {
    game,
    title,
    clue,
    scoring,
    minutes,
    teams,
    number,
    clock,
    isBossBeaten,
    isPlayed: own !== undefined,
    duel,
  };
}

function seatViewOf(room: OpenRoom, seat: Seat): SeatView {
  return {
    id: seat.id,
    name: room.nameOf(seat),
    isBot: seat.keyDigest === null,
    isRemoved: seat.status === 'removed',
  };
}
