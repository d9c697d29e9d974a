import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import {
  cardOf,
  type Duel,
  frontRowOf,
  type Minion,
  MINIONS,
  ownerOf,
  type Player,
} from '../../../engine/duel';
import { t } from '../../core/translate';
import { MinionFace, roleOf } from '../cards/faces';
import { stacksOf } from '../choices';
import { useSlides } from '../view/use-slides';
import { ChoiceButton } from './choice-button';
import type { Controls } from './controls';
import { HeroPanel } from './hero-panel';
import { StatChange } from './stat-change';
import './arena.css';

/** In a hand with more stacks than this, cards have smaller stats and a one-word rule. */
const MAX_FULL_SIZE_STACKS = 6;

interface Props {
  readonly controls: Controls;
  /** This is the duel to show. During an animation it is one move behind the real duel. */
  readonly duel: Duel;
  readonly stageHost: RefObject<HTMLDivElement>;
  /** The children are shown on top of the rows. */
  readonly children: ComponentChildren;
}

/** Shows the heroes, the four rows and one hand, with the canvas for effects on top. */
export function Arena({ controls, duel, stageHost, children }: Props): JSX.Element {
  const arena = useRef<HTMLDivElement>(null);
  const handOwner = handOwnerOf(controls, duel);
  const stacks = handOwner && stacksOf(duel.sides[handOwner].hand);
  const isCrowded = stacks !== undefined && stacks.length > MAX_FULL_SIZE_STACKS;
  useSlides(arena, [duel, handOwner]);

  return (
    <div class="duel-arena" ref={arena}>
      <HeroPanel controls={controls} duel={duel} player={2} />
      <div class="ranks">
        {duel.rows.map((row, x) => {
          const place = t(x === frontRowOf(ownerOf(x)) ? 'duel.rows.front' : 'duel.rows.back');
          const name = `${controls.controller.nameOf(ownerOf(x))}: ${place}`;
          return (
            <div
              key={x}
              class="rank"
              role="group"
              aria-label={name}
              data-key={`row-${x}`}
              data-place={place}
              data-player={ownerOf(x)}
            >
              {row.map((minion) => (
                <MinionCard key={minion.id} controls={controls} minion={minion} />
              ))}
              {controls.tags.value.has(`row-${x}`) && (
                <ChoiceButton controls={controls} choice={`row-${x}`} class="whole-rank">
                  <span class="spoken">{name}</span>
                </ChoiceButton>
              )}
            </div>
          );
        })}
        {children}
      </div>
      <HeroPanel controls={controls} duel={duel} player={1} />
      <div
        class={`hand ${isCrowded ? 'crowded' : ''} ${stacks?.length === 0 ? 'empty' : ''}`}
        role="group"
        aria-label={t('duel.play.hand')}
        data-player={handOwner}
      >
        {stacks?.map(([top, ...under]) => (
          <MinionCard key={top!.id} controls={controls} minion={top!}>
            <small class="goes">
              {t(`duel.${isCrowded ? 'rowsBrief' : 'rows'}.${MINIONS[top!.name].row}`)}{' '}
              {under.length > 0 && <b>×{under.length + 1}</b>}
            </small>
          </MinionCard>
        ))}
        {stacks?.length === 0 && <p class="note">{t('duel.play.emptyHand')}</p>}
      </div>
      <div class="effects" ref={stageHost} />
    </div>
  );
}

/** Gives the player whose hand is shown. Between two friends' turns, no hand is in the DOM. */
function handOwnerOf({ controller, phase }: Controls, { turn }: Duel): Player | undefined {
  if (controller.humans.length === 1) return controller.humans[0];
  return controller.hasOpenHands || phase.value === 'play' ? turn : undefined;
}

interface CardProps {
  readonly controls: Controls;
  readonly minion: Minion;
  readonly children?: ComponentChildren;
}

function MinionCard({ controls, minion, children }: CardProps): JSX.Element {
  const { name, id, frozen, spent, attackDamage, health } = minion;
  const state = frozen ? 'frozen' : spent ? 'spent' : '';
  return (
    <ChoiceButton
      controls={controls}
      choice={`card-${id}`}
      class={`minion ${state}`}
      role={roleOf(name)}
    >
      <MinionFace card={minion} printed={cardOf(minion, controls.controller.decks)} />
      {children}
      <StatChange kind="attack" value={attackDamage} />
      <StatChange kind="health" value={health} />
    </ChoiceButton>
  );
}
