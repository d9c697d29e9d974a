import './boss-fight.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BOSSES } from '../../../engine/campaign';
import type { Board } from '../../../engine/live';
import { BOSS_ART, BOSS_HEIGHT_PX, BOSS_WIDTH_PX } from '../../campaign/view/boss-art';
import { t } from '../../core/translate';
import { coloured } from '../parts';

const PHASES = 3;
const FLIGHT_MS = 450;
/** A seat that comes back from being offline brings many hits at once. */
const MAX_BOLTS_PER_SEAT = 3;

/** Shows the boss, its health, and a bolt for each hit. */
export function BossFight({
  board: { boss, rows },
  number,
}: {
  readonly board: Board;
  readonly number: number;
}): JSX.Element {
  const { name } = BOSSES[(number - 1) % BOSSES.length]!;
  const canvas = useRef<HTMLCanvasElement>(null);
  const sky = useRef<HTMLDivElement>(null);
  const knownHits = useRef(new Map<number, number>());
  const { health, left } = boss!;
  const phase = Math.min(PHASES, 1 + Math.floor(PHASES * (1 - left / health)));
  useLayoutEffect(() => {
    // Setting the width clears the canvas.
    canvas.current!.width = BOSS_WIDTH_PX;
    const context = canvas.current!.getContext('2d')!;
    context.translate(BOSS_WIDTH_PX / 2, BOSS_HEIGHT_PX / 2);
    BOSS_ART[name].paint(context, phase);
  }, [name, phase]);
  useLayoutEffect(() => {
    for (const { seatId, hits } of rows) {
      const fresh = Math.min(hits - (knownHits.current.get(seatId) ?? hits), MAX_BOLTS_PER_SEAT);
      knownHits.current.set(seatId, hits);
      for (let bolt = 0; bolt < fresh; bolt++) fire(sky.current!, seatId);
    }
  }, [rows]);
  const title = t(`campaign.bosses.${name}.name`);
  return (
    <div class="boss-fight">
      <div class="health">
        <b>{title}</b>
        <div
          role="meter"
          aria-label={title}
          aria-valuemin={0}
          aria-valuemax={health}
          aria-valuenow={left}
        >
          <i style={{ transform: `scaleX(${(left / health).toFixed(3)})` }} />
        </div>
      </div>
      <canvas ref={canvas} height={BOSS_HEIGHT_PX} aria-hidden="true" />
      <div class="sky" ref={sky} aria-hidden="true" />
    </div>
  );
}

/** Each seat fires from its own spot on the floor. With reduced motion, only the hit is shown. */
function fire(sky: HTMLElement, seatId: number): void {
  const bolt = sky.appendChild(document.createElement('i'));
  bolt.style.setProperty('--colour', coloured(seatId)['--colour']!);
  const from = `translate(${5 + ((seatId * 37) % 90)}cqw, 100cqh)`;
  const to = `translate(${38 + 24 * Math.random()}cqw, ${30 + 25 * Math.random()}cqh)`;
  const isMoving = document.documentElement.dataset.motion === 'full';
  const frames = [
    { transform: isMoving ? from : to, opacity: 1 },
    { transform: to, opacity: 1, offset: 0.65 },
    { transform: `${to} scale(3.5)`, opacity: 0 },
  ];
  bolt.animate(frames, FLIGHT_MS).onfinish = (): void => bolt.remove();
}
