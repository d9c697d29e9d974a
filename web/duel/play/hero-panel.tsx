import './hero-panel.css';
import type { JSX } from 'preact';
import { type Duel, HERO_HEALTH, type Player } from '../../../engine/duel';
import { t } from '../../core/translate';
import { Art } from '../cards/art';
import { heroRuleOf, Stat } from '../cards/faces';
import { ChoiceButton } from './choice-button';
import type { Controls } from './controls';
import { StatChange } from './stat-change';

interface Props {
  readonly controls: Controls;
  readonly duel: Duel;
  readonly player: Player;
}

export function HeroPanel({ controls, duel, player }: Props): JSX.Element {
  const { hero, mana, hand, deck, drawn } = duel.sides[player];
  const name = controls.controller.nameOf(player);
  const health = Math.max(0, hero.health);
  return (
    <section
      class="hero-panel"
      data-player={player}
      data-turn={duel.turn === player}
      aria-label={name}
    >
      <ChoiceButton
        controls={controls}
        choice={`hero-${player}`}
        class={hero.spent ? 'hero spent' : 'hero'}
        role="hero"
      >
        <span class="label pilot">{name}</span> <Art name={hero.name} />
        <strong class="card-name" lang="en">
          {hero.name}
        </strong>{' '}
        <Stat kind="health" value={health} />
        <i class="life" style={{ '--share': health / HERO_HEALTH }} />{' '}
        <small class="rule">
          <Stat kind="mana" value={hero.mana} /> <span>{heroRuleOf(hero.name)}</span>
        </small>
        <StatChange kind="health" value={hero.health} />
      </ChoiceButton>
      <p class="supplies">
        <Stat kind="mana" value={mana} />{' '}
        <span>{t('duel.play.cards', { hand: hand.length, deck: deck.length - drawn })}</span>
      </p>
    </section>
  );
}
