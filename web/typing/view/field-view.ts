import { Container } from 'pixi.js';
import { Effects, type Point } from '../../../engine/effects';
import {
  type ShotSnapshot as Body,
  FIELD_HEIGHT_PX,
  FIELD_WIDTH_PX,
  type Snapshot,
  type TypingEvent,
  WORD_HEIGHT_PX,
  type WordSnapshot,
  wordWidthPx,
} from '../../../engine/typing';
import { t } from '../../app/translate';
import type { Word } from '../../client/api';
import { ParticleView } from '../../stage/particle-view';
import type { Stage } from '../../stage/stage';
import { BoltSprite } from './bolt-sprite';
import { Bursts } from './bursts';
import { Captions } from './captions';
import { SpriteLayer } from './sprite-layer';
import { Turret } from './turret';
import { WordSprite } from './word-sprite';

const CAPTION_LIFT_PX = 62;

/** Draws one run. It knows the game only through snapshots and events. */
export class FieldView {
  private readonly scene = new Container();
  private readonly turret = new Turret();
  private readonly captions = new Captions();
  private readonly bolts = new SpriteLayer<Body, BoltSprite>();
  private readonly words = new SpriteLayer<WordSnapshot, WordSprite>();
  private readonly effects: Effects;
  private readonly bursts: Bursts;
  private readonly particles: ParticleView;
  private readonly meanings: ReadonlyMap<string, string | undefined>;

  constructor(
    private readonly stage: Stage,
    deck: readonly Word[],
    seed: number,
  ) {
    this.meanings = new Map(deck.map(({ word, meaning }) => [word, meaning]));
    this.effects = new Effects(seed);
    this.bursts = new Bursts(this.effects, stage.atlas, [...this.meanings.keys()].join(''));
    this.particles = new ParticleView(this.effects, stage.atlas);
    // The words go on top: nothing may cover them.
    this.scene.addChild(
      this.bolts.container,
      this.turret,
      this.particles.container,
      this.captions.container,
      this.words.container,
    );
  }

  get particleCount(): number {
    return this.effects.live.length;
  }

  mount(host: HTMLElement): void {
    this.stage.mount(host, FIELD_WIDTH_PX, FIELD_HEIGHT_PX);
  }

  /** Once a tick, so that effects keep the game's time on any display and stop when it pauses. */
  step(events: readonly TypingEvent[]): void {
    this.effects.step();
    this.captions.step();
    this.turret.step();
    for (const event of events) this.react(event);
  }

  /** Once a frame. `fraction` is how far time has run into the next tick. */
  draw(snapshot: Snapshot, fraction: number): void {
    const aimed = snapshot.words.find((word) => word.matched > 0);
    if (aimed) this.turret.aimAt(centreOf(aimed));
    this.turret.paint(snapshot.feverTicksLeft > 0 ? 'pink' : 'cyan');
    this.words.sync(
      snapshot.words,
      (word) => new WordSprite(word.text),
      (sprite, word) => sprite.show(word, word === aimed, snapshot.tick + fraction),
    );
    this.bolts.sync(
      snapshot.shots,
      () => new BoltSprite(),
      (sprite, bolt) => sprite.show(bolt, fraction),
    );
    this.particles.draw();
    this.stage.render(this.scene);
  }

  destroy(): void {
    this.stage.unmount();
    this.scene.destroy({ children: true, context: true, style: true });
  }

  private react(event: TypingEvent): void {
    switch (event.type) {
      case 'fired':
        this.bursts.muzzleFlash(this.turret.fireAt(centreOf(event)));
        break;
      case 'hit': {
        const centre = centreOf(event);
        const meaning = this.meanings.get(event.text);
        this.bursts.hit(event.text, centre);
        this.captions.add(
          { x: centre.x, y: centre.y - CAPTION_LIFT_PX },
          'amber',
          t('play.gained', { value: event.gained }),
          meaning ? `${event.text} · ${meaning}` : event.text,
        );
        break;
      }
      case 'missed':
        this.bursts.miss(event.text, centreOf(event));
        break;
      case 'milestone': {
        const { x, y } = this.turret;
        this.bursts.fever({ x, y });
        if (event.hpGained > 0) {
          const headline = t('play.healed', { value: event.hpGained });
          this.captions.add({ x, y: y - CAPTION_LIFT_PX }, 'green', headline);
        }
        break;
      }
    }
  }
}

function centreOf({ text, x, y }: { text: string; x: number; y: number }): Point {
  return { x: x + wordWidthPx(text) / 2, y: y + WORD_HEIGHT_PX / 2 };
}
