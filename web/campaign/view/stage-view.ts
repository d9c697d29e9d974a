import { Container } from 'pixi.js';
import {
  bossOf,
  type ShipKind,
  type ShipSnapshot,
  type StageEvent,
  type StageSnapshot,
  type UpgradeName,
  UPGRADES,
} from '../../../engine/campaign';
import { Effects, type Point } from '../../../engine/effects';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX, type FieldEvent } from '../../../engine/field';
import { inListedSense } from '../../../engine/words/vocabulary';
import { t } from '../../core/translate';
import type { RunView } from '../../field/run-view';
import { launchPoint } from '../../field/view/bolt-path';
import { Bolts } from '../../field/view/bolts';
import { Bursts } from '../../field/view/bursts';
import { Captions } from '../../field/view/captions';
import { centreOf, TURRET } from '../../field/view/geometry';
import { Reticle } from '../../field/view/reticle';
import { SpriteLayer } from '../../field/view/sprite-layer';
import { Turret } from '../../field/view/turret';
import { ParticleView } from '../../stage/particle-view';
import type { Stage } from '../../stage/stage';
import { captionOf } from '../captions';
import type { SavedStage } from '../data/saved-stage';
import { BossSprite } from './boss-sprite';
import { HULLS } from './hulls';
import { ShipBursts } from './ship-bursts';
import { HULL_RISE_PX, type ShipDetails, ShipSprite } from './ship-sprite';

type ShipEvent = Extract<StageEvent, { kind: string }>;

/** Draws one stage with PixiJS. It knows the game only through snapshots and events. */
export class StageView implements RunView {
  private readonly scene = new Container();
  private readonly turret = new Turret();
  private readonly reticle = new Reticle();
  private readonly ships: SpriteLayer<ShipSnapshot, ShipSprite>;
  private readonly captions: Captions;
  private readonly effects: Effects;
  private readonly bursts: Bursts;
  private readonly shipBursts: ShipBursts;
  private readonly bolts: Bolts;
  private readonly particles: ParticleView;
  private readonly boss: BossSprite | undefined;
  private readonly pictures: readonly (HTMLImageElement | undefined)[];
  private captionedWord?: number;

  constructor(
    private readonly stage: Stage,
    private readonly saved: Pick<SavedStage, 'setup' | 'details'>,
  ) {
    const { setup, details } = saved;
    this.ships = new SpriteLayer(() => new ShipSprite(stage));
    this.captions = new Captions(stage);
    this.effects = new Effects(setup.seed);
    this.shipBursts = new ShipBursts(this.effects, stage.atlas);
    this.bursts = new Bursts(this.effects, stage.atlas);
    this.bursts.shards.addLetters(
      [...setup.words.map(({ text }) => text), ...UPGRADES.map(({ name }) => name)].join(''),
    );
    this.bolts = new Bolts(this.bursts);
    this.particles = new ParticleView(this.effects, stage.atlas, this.bursts.firstShard);
    this.pictures = details.map((word) => {
      const src = word && inListedSense(word).picture;
      return src ? Object.assign(new Image(), { src }) : undefined;
    });
    if (setup.mode === 'boss')
      this.boss = this.scene.addChild(
        new BossSprite(stage, bossOf(setup.district).name, this.shipBursts),
      );
    // The ships are on top, because nothing may cover their words.
    this.scene.addChild(
      this.particles.container,
      this.captions.container,
      this.bolts.container,
      this.turret,
      this.reticle,
      this.ships.container,
    );
  }

  get particleCount(): number {
    return this.effects.live.length;
  }

  mount(host: HTMLElement, onContextLost: () => void): void {
    this.stage.mount({
      host,
      scene: this.scene,
      widthPx: FIELD_WIDTH_PX,
      heightPx: FIELD_HEIGHT_PX,
      onContextLost,
    });
  }

  showKeystroke({ words }: StageSnapshot): void {
    const aimed = words.find(({ matched }) => matched > 0);
    if (aimed) this.bursts.keystroke(aimed);
    else this.shipBursts.charge(this.turret.muzzle);
  }

  step(snapshot: StageSnapshot, events: readonly FieldEvent[]): void {
    for (const part of [this.effects, this.captions, this.turret, this.reticle]) part.step();
    this.bolts.step(snapshot);
    this.boss?.step(snapshot);
    this.bursts.ambience(snapshot.tick, snapshot.feverTicksLeft > 0);
    for (const event of events) {
      if (event.type === 'milestone') this.bursts.fever(TURRET);
      if (event.type !== 'fired') continue;
      this.turret.fireAt(launchPoint(centreOf(event)));
      this.bursts.muzzleFlash(this.turret.muzzle, centreOf(event));
    }
  }

  react(event: StageEvent, snapshot: StageSnapshot): void {
    if (event.type === 'tracer')
      this.shipBursts.tracer(this.turret.muzzle, { x: event.x, y: event.y - HULL_RISE_PX / 2 });
    else if (event.type === 'upgradeActed')
      this.shipBursts.upgrade(
        event.name as UpgradeName,
        pointOf(event),
        event.from && pointOf(event.from),
      );
    else if (event.type === 'phase' && event.phase === 'upgrade') this.captions.clear();
    else if ('kind' in event) this.reactToShip(event, snapshot);
  }

  draw(snapshot: StageSnapshot, fraction: number): void {
    const time = snapshot.tick + fraction;
    this.boss?.show(snapshot, time);
    this.ships.sync(snapshot.words, (sprite, ship, isNew) =>
      sprite.show(ship, this.detailsOf(ship), time, isNew),
    );
    const aimed = snapshot.words.find(({ matched }) => matched > 0);
    const watched = aimed ?? snapshot.words.find(({ isMarked }) => isMarked);
    const box = watched && this.ships.spriteOf(watched)!.box;
    if (box) this.turret.aimAt(box);
    if (aimed && box) this.reticle.show(aimed.id, box, this.turret.muzzle);
    else this.reticle.hide();
    this.turret.paint(snapshot.feverTicksLeft > 0 ? 'pink' : 'cyan');
    this.bolts.draw(snapshot, fraction);
    this.captions.draw(fraction);
    this.particles.draw(fraction);
    this.stage.render();
  }

  showEnding(_snapshot: StageSnapshot, isDefeat: boolean): void {
    this.turret.visible = !isDefeat;
    if (isDefeat) this.bursts.explodeTurret(TURRET);
    else this.bursts.fever(TURRET);
  }

  destroy(): void {
    this.stage.unmount();
    this.scene.destroy({ children: true });
  }

  private reactToShip(event: ShipEvent, snapshot: StageSnapshot): void {
    const kind = event.kind as ShipKind;
    const plate = pointOf(event);
    const hull = HULLS[kind].paint ? { x: event.x, y: event.y - HULL_RISE_PX } : plate;
    // The caption of the last hit would give away a word that is asked again at once.
    if (event.type === 'launched' && event.word === this.captionedWord) this.captions.clear();
    if (event.type === 'launched') this.shipBursts.arrive(kind, hull);
    else if (event.type === 'vanished') this.shipBursts.vanish(kind, plate);
    else if (event.type === 'hinted') this.shipBursts.ripple(plate, 'cyan', 1.2);
    else if (event.type === 'landed') this.bursts.miss(event.text, plate);
    else if (event.type === 'exposed') {
      this.shipBursts.beam(this.boss && kind === 'boss' ? pointOf(this.boss) : hull, TURRET, 'red');
      this.bursts.miss(event.text, TURRET);
    } else if ('ending' in event) {
      this.shipBursts.destroy(kind, hull);
      this.bursts.shatterWord(event.text, plate);
      if (kind === 'boss') this.boss!.breakWeakPoint(snapshot);
      if (event.ending === 'copied' || event.ending === 'blasted') return;
      this.captionedWord = event.word;
      const { clue } = this.saved.setup.words[event.word]!;
      const word =
        clue?.kind === 'translation' && kind !== 'piece'
          ? `${event.text} · ${clue.text}`
          : event.text;
      const others = snapshot.words.map((ship) => ({ ...ship, text: ship.pattern }));
      this.captions.add(
        plate,
        { points: t(`campaign.endings.${event.ending}`), word, meaning: undefined },
        others,
      );
    }
  }

  private detailsOf(ship: ShipSnapshot): ShipDetails {
    const { word, hasClue, kind } = ship;
    const isDrill = this.saved.setup.mode === 'lesson' && !this.saved.details[word];
    const picture = hasClue && kind !== 'mimic' ? this.pictures[word] : undefined;
    return {
      caption: isDrill ? t('campaign.training.drill') : captionOf(ship),
      picture: picture?.complete ? picture : undefined,
    };
  }
}

function pointOf({ x, y }: Point): Point {
  return { x, y };
}
