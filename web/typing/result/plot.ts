import 'uplot/dist/uPlot.min.css';
import Plot from 'uplot';
import { TICKS_PER_SECOND } from '../../../engine/core/tick';
import type { Timeline } from '../../../engine/typing';
import { formatDuration, formatNumber } from '../../app/translate';
import { polygon } from '../../stage/paint';
import { canvasFont, token, translucent } from '../../ui/tokens';

/** A burst above this, as from a word taken whole from a keyboard's suggestions, runs off the top. */
const MAX_WPM = 300;
const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];

/** Draws a run's pace to fill `host`, and again when that is resized. Returns what removes it. */
export function drawPlot(host: HTMLElement, timeline: Timeline): () => void {
  const { pace } = timeline;
  const data: Plot.AlignedData = [
    pace.map(({ tick }) => tick / TICKS_PER_SECOND),
    pace.map(({ typingSpeedWpm }) => typingSpeedWpm),
    pace.map(({ wpm }) => wpm),
  ];
  let plot: Plot | undefined;
  // Made anew, not resized: its lines and letters grow with the page's own.
  const resizes = new ResizeObserver(() => {
    plot?.destroy();
    plot = new Plot(optionsFor(host, timeline), data, host);
  });
  resizes.observe(host);
  return (): void => {
    resizes.disconnect();
    plot?.destroy();
  };
}

function optionsFor(host: HTMLElement, timeline: Timeline): Plot.Options {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const axis = {
    stroke: token('dim'),
    font: canvasFont('prose', 0.75 * rem),
    ticks: { show: false },
  };
  const line = { paths: Plot.paths.spline?.(), points: { show: false } };
  return {
    width: host.clientWidth,
    height: host.clientHeight,
    padding: [0.5 * rem, rem, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false },
      y: {
        range: (_plot, _min, max): Plot.Range.MinMax => [
          0,
          Math.min(Math.max(10, max * 1.12), MAX_WPM),
        ],
      },
    },
    axes: [
      {
        ...axis,
        size: 1.75 * rem,
        gap: 0.625 * rem,
        space: 4 * rem,
        incrs: SECOND_STEPS,
        grid: { show: false },
        values: (_plot, seconds): string[] => seconds.map(formatDuration),
      },
      {
        ...axis,
        size: 2.375 * rem,
        space: 1.75 * rem,
        grid: { stroke: token('rule'), width: 1 },
        values: (_plot, speeds): string[] => speeds.map(formatNumber),
      },
    ],
    series: [
      {},
      { ...line, stroke: token('amber'), width: rem / 10, dash: [rem / 3, rem / 4] },
      { ...line, stroke: token('cyan'), width: rem / 6, fill: fadingFill },
    ],
    hooks: {
      drawClear: [(plot): void => drawFevers(plot, timeline)],
      draw: [(plot): void => drawMisses(plot, timeline, 0.375 * rem * devicePixelRatio)],
    },
  };
}

function fadingFill({ ctx, bbox }: Plot): CanvasGradient {
  const fill = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
  fill.addColorStop(0, translucent('cyan', 0.3));
  fill.addColorStop(1, translucent('cyan', 0));
  return fill;
}

function xOf(plot: Plot, tick: number): number {
  return plot.valToPos(tick / TICKS_PER_SECOND, 'x', true);
}

function drawFevers(plot: Plot, { fevers }: Timeline): void {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.fillStyle = translucent('pink', 0.28);
  for (const { fromTick, toTick } of fevers) {
    const left = xOf(plot, fromTick);
    ctx.fillRect(left, bbox.top, Math.max(1, xOf(plot, toTick) - left), bbox.height);
  }
  ctx.restore();
}

/** Triangles that stand on the time axis, as words stood on the floor. */
function drawMisses(plot: Plot, { missTicks }: Timeline, size: number): void {
  const { ctx, bbox } = plot;
  const floor = bbox.top + bbox.height;
  ctx.save();
  ctx.fillStyle = token('red');
  for (const tick of missTicks) {
    const x = xOf(plot, tick);
    polygon(ctx, [x - size, floor - 1.7 * size, x + size, floor - 1.7 * size, x, floor]);
    ctx.fill();
  }
  ctx.restore();
}
