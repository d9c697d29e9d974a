import { Container } from 'pixi.js';
import {
  type DuelEvent,
  type HeroAbility,
  type MinionAbility,
  otherThan,
} from '../../../engine/duel';
import { Effects } from '../../../engine/effects';
import { reducedMotion } from '../../core/settings/settings';
import { ParticleLayer } from '../../stage/particle-layer';
import { watchFrame } from '../../stage/quality';
import { shake } from '../../stage/shake';
import { playSound } from '../../stage/sound/sound';
import type { Stage } from '../../stage/stage';
import type { Key } from '../choices';
import { type Box, Bursts, type Tint } from './bursts';

const WIDTH_PX = 960;
const LUNGE_SHARE = 0.16;

const TINTS: Record<MinionAbility | HeroAbility, Tint> = {
  weaken: 'red',
  exchange: 'violet',
  invert: 'violet',
  heal: 'green',
  freeze: 'cyan',
  slay: 'red',
  fortify: 'green',
  rally: 'amber',
};

/** From what to what an event's bolt flies, if it has one. */
export function flightOf(event: DuelEvent): { from: Key; to: Key; tint: Tint } | undefined {
  const side = event.player === 1 ? 'cyan' : 'pink';
  switch (event.type) {
    case 'attacked':
    case 'ability':
      return {
        from: `card-${event.minion.id}`,
        to: `card-${event.target.id}`,
        tint: 'ability' in event ? TINTS[event.ability] : side,
      };
    case 'struckHero':
      return { from: `card-${event.minion.id}`, to: `hero-${otherThan(event.player)}`, tint: side };
    case 'heroAbility':
      return { from: `hero-${event.player}`, to: `row-${event.row}`, tint: TINTS[event.ability] };
    default:
      return undefined;
  }
}

/** The effects over the table. The cards are the page's own elements, and it finds them by their keys. */
export class ArenaView {
  private readonly scene = new Container();
  private readonly bursts: Bursts;
  private readonly particles: ParticleLayer;

  constructor(
    private readonly stage: Stage,
    private readonly host: HTMLElement,
  ) {
    const effects = new Effects(Date.now());
    this.bursts = new Bursts(effects, stage.atlas);
    this.particles = new ParticleLayer(effects, stage.atlas, this.bursts.firstShard);
    this.scene.addChild(this.particles.container);
    stage.mount({ host, scene: this.scene, widthPx: WIDTH_PX });
  }

  launch(event: DuelEvent, durationMs: number): void {
    const flight = flightOf(event);
    const from = flight && this.boxOf(flight.from);
    const to = flight && this.boxOf(flight.to);
    if (!flight || !from || !to) return;
    playSound('shot');
    if (reducedMotion.peek()) return;
    const [dx, dy] = [to.x - from.x, to.y - from.y].map(
      (px) => px * LUNGE_SHARE * this.stage.scale,
    );
    this.elementOf(flight.from)?.animate(
      { translate: ['0', `${dx!}px ${dy!}px`, '0'] },
      durationMs,
    );
  }

  /** A stretch of the bolt's way, between two shares of it. */
  fly(event: DuelEvent, start: number, end: number): void {
    const flight = flightOf(event);
    const from = flight && this.boxOf(flight.from);
    const to = flight && this.boxOf(flight.to);
    if (!flight || !from || !to) return;
    const [a, b] = [start, end].map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    this.bursts.bolt(a!, b!, flight.tint);
  }

  /** While the table still shows how things were. */
  land(event: DuelEvent): void {
    const { bursts } = this;
    const flight = flightOf(event);
    const box = this.boxOf(event.type === 'died' ? `card-${event.minion.id}` : flight?.to);
    if (event.type === 'placed' || event.type === 'turnEnded') {
      playSound(event.type === 'placed' ? 'count' : 'tally');
    } else if (box && event.type === 'died') {
      bursts.die(box, event.minion.name);
      playSound('shatter');
    } else if (box && 'ability' in event) {
      if (event.type === 'ability') bursts.ring(box, flight!.tint);
      bursts.glitter(box, flight!.tint, event.ability === 'freeze' ? 0.05 : undefined);
      playSound('chime', { semitones: event.ability === 'freeze' ? 24 : 12 });
    } else if (box) {
      bursts.hit(box, flight!.tint);
      playSound(event.type === 'struckHero' ? 'miss' : 'slip');
      shake(this.elementOf(flight!.to));
    }
  }

  defeat(key: Key, name: string): void {
    const box = this.boxOf(key);
    if (box) this.bursts.die(box, name);
  }

  draw(elapsedMs: number): void {
    if (!this.particles.advance(elapsedMs)) return;
    watchFrame(elapsedMs);
    this.stage.render();
  }

  destroy(): void {
    this.stage.unmount();
    this.scene.destroy({ children: true });
  }

  private elementOf(key: Key | undefined): Element | null | undefined {
    return key && this.host.parentElement?.querySelector(`[data-key="${key}"]`);
  }

  private boxOf(key: Key | undefined): Box | undefined {
    const box = this.elementOf(key)?.getBoundingClientRect();
    const origin = this.host.getBoundingClientRect();
    const { scale } = this.stage;
    return (
      box && {
        x: (box.x + box.width / 2 - origin.x) / scale,
        y: (box.y + box.height / 2 - origin.y) / scale,
        widthPx: box.width / scale,
        heightPx: box.height / scale,
      }
    );
  }
}
