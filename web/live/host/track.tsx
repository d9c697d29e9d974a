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
  const scores = new Map(rows.map((row) => [row.seatId, row]));
  const ranked = new Set(leadersOf(rows).flatMap(({ row, isRanked }) => (isRanked ? row : [])));
  // Only the order lags, so that a place always agrees with the score beside it.
  const leaders = leadersOf(useSteady(rows)).flatMap(({ row: { seatId } }) => {
    const row = scores.get(seatId);
    return row ? { row, place: ranked.has(row) ? row.place : undefined } : [];
  });
  return (
    <table class="track players" aria-label={t('live.host.board')}>
      <tbody>
        {leaders.map(({ row: { seatId, name, score, combo, team }, place }, rank) => (
          <Lane
            key={seatId}
            {...{ name, score }}
            rank={game === 'race' ? rank : 0}
            place={score > 0 ? place : undefined}
            colour={game === 'teams' ? team : seatId}
            share={shareOf(score, rows[0]!.score, elapsed)}
            streak={combo >= MIN_STREAK_SHOWN ? combo : undefined}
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
  const order = useSteady(teams);
  return (
    <table class="track teams" aria-label={t('live.games.teams.name')}>
      <tbody>
        {order.map(({ team }, rank) => {
          const { score = 0, place } = teams.find((one) => one.team === team) ?? {};
          return (
            <Lane
              key={team}
              {...{ score, rank }}
              name={teamName(team)}
              place={score > 0 ? place : undefined}
              colour={team}
              share={shareOf(score, teams[0]!.score, elapsed)}
            />
          );
        })}
      </tbody>
    </table>
  );
}

/** Gives a list as it was a moment ago, unless its length has changed. */
function useSteady<Item>(latest: readonly Item[]): readonly Item[] {
  const newest = useRef(latest);
  newest.current = latest;
  const [steady, setSteady] = useState(latest);
  useLayoutEffect(() => {
    const timer = setInterval(() => setSteady(newest.current), REORDER_EVERY_MS);
    return (): void => clearInterval(timer);
  }, []);
  return steady.length === latest.length ? steady : latest;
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
      <td class="place">{place}</td>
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
