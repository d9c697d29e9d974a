import './track.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Game, leadersOf, type Row, type TeamRow } from '../../../engine/live';
import { formatNumber, t } from '../../core/translate';
import { coloured, teamName } from '../parts';

const MIN_STREAK_SHOWN = 5;
const OVERTAKE_SHOWN_MS = 3000;
/** Close scores overtake each other with every word, and nobody could read a list that followed them at once. */
const REORDER_EVERY_MS = 2500;
const SLIDE_MS = 400;

/** `elapsed` is the share of the round that has been played. The leader's ship is that far along. */
export function Track({
  rows,
  elapsed,
  game,
}: {
  readonly rows: readonly Row[];
  readonly elapsed: number;
  readonly game: Game;
}): JSX.Element {
  const latest = new Map(rows.map((row) => [row.seatId, row]));
  // A seat that has been removed goes at once.
  const leaders = useSteady(leadersOf(rows), ({ row }) => row.seatId).flatMap((leader) => {
    const now = latest.get(leader.row.seatId);
    return now ? { ...leader, now } : [];
  });
  return (
    <table class="track players" aria-label={t('live.host.board')}>
      <tbody>
        {leaders.map(({ row: { seatId, score, place, team }, isRanked, now }, rank) => (
          <Lane
            key={seatId}
            name={now.name}
            score={score}
            rank={game === 'race' ? rank : 0}
            place={isRanked && score > 0 ? place : undefined}
            colour={game === 'teams' ? team : seatId}
            share={shareOf(now.score, rows[0]!.score, elapsed)}
            streak={now.combo >= MIN_STREAK_SHOWN ? now.combo : undefined}
          />
        ))}
      </tbody>
    </table>
  );
}

export function TeamTrack({
  teams,
  elapsed,
}: {
  readonly teams: readonly TeamRow[];
  readonly elapsed: number;
}): JSX.Element {
  const order = useSteady(teams, ({ team }) => team);
  return (
    <table class="track teams" aria-label={t('live.games.teams.name')}>
      <tbody>
        {order.map(({ team, place, score }, rank) => {
          const scoreNow = teams.find((one) => one.team === team)?.score ?? 0;
          return (
            <Lane
              key={team}
              {...{ score, rank }}
              name={teamName(team)}
              place={score > 0 ? place : undefined}
              colour={team}
              share={shareOf(scoreNow, teams[0]!.score, elapsed)}
            />
          );
        })}
      </tbody>
    </table>
  );
}

/**
 * Gives the latest list, unless that would reorder it too soon. It then gives the last one that was
 * shown, so that the order, the places and the scores always agree.
 */
function useSteady<Item>(latest: readonly Item[], idOf: (item: Item) => number): readonly Item[] {
  const [turn, setTurn] = useState(0);
  const shown = useRef({ list: latest, turn });
  useLayoutEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), REORDER_EVERY_MS);
    return (): void => clearInterval(timer);
  }, []);
  const { list } = shown.current;
  const isReordered =
    list.length === latest.length &&
    list.some((item, index) => idOf(item) !== idOf(latest[index]!));
  if (!isReordered || turn !== shown.current.turn) shown.current = { list: latest, turn };
  return shown.current.list;
}

/** The share is cubed, because the leaders' scores are close. */
function shareOf(score: number, best: number, elapsed: number): number {
  return (0.3 + 0.7 * elapsed) * (score / Math.max(1, best)) ** 3;
}

interface LaneProps {
  readonly name: string;
  readonly score: number;
  /** The lane slides when this position changes. */
  readonly rank: number;
  readonly place?: number;
  readonly colour: number;
  readonly share: number;
  readonly streak?: number;
}

function Lane({ name, score, rank, place, colour, share, streak }: LaneProps): JSX.Element {
  const row = useRef<HTMLTableRowElement>(null);
  const last = useRef({ rank, place });
  const [overtaken, setOvertaken] = useState<{ places: number }>();
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { rank, place };
    if (before.place && place && place < before.place)
      setOvertaken({ places: before.place - place });
    if (before.rank === rank || document.documentElement.dataset.motion !== 'full') return;
    row.current!.animate(
      { transform: [`translateY(${100 * (before.rank - rank)}%)`, 'none'] },
      { duration: SLIDE_MS, easing: 'ease-out' },
    );
  }, [rank, place]);
  useLayoutEffect(() => {
    const timer = overtaken && setTimeout(() => setOvertaken(undefined), OVERTAKE_SHOWN_MS);
    return (): void => clearTimeout(timer);
  }, [overtaken]);
  return (
    <tr ref={row} style={coloured(colour)}>
      <td class={place === 1 ? 'place first' : 'place'}>{place}</td>
      <td class="name">
        <bdi>{name}</bdi>
      </td>
      <td class="lane">
        <div style={{ transform: `translateX(${Math.round(1000 * share) / 10 - 100}%)` }}>
          <small class={overtaken ? 'overtake' : undefined}>
            {overtaken ? `▲ ${overtaken.places}` : streak && t('live.host.streak', { streak })}
          </small>
          <svg viewBox="-20 -20 40 40" aria-hidden="true">
            <path d="M19 0 2-7-4-18l-9-1 4 12-7 3v8l7 3-4 12 9-1 6-11zM8 0H-6" />
          </svg>
        </div>
      </td>
      <td class="score">{formatNumber(score)}</td>
    </tr>
  );
}
