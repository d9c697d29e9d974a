import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type DuelEvent, type Match, opponentOf } from '../../../engine/duel';
import { t } from '../../core/translate';
import type { ShownMatch } from '../shown-match';
import type { DuelTable } from './table';

const MOVES_SHOWN = 200;

export function MoveLog({
  controller,
  shown,
}: {
  readonly controller: DuelTable;
  readonly shown: ShownMatch;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const matches = controller.history
    .peek()
    .filter(({ log }) => log.length <= shown.log.length)
    .slice(-MOVES_SHOWN);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [shown]);
  return (
    <div class="move-log" role="log" aria-label={t('duel.log.title')}>
      <ol ref={list} tabIndex={0} aria-label={t('duel.log.title')}>
        {matches.map(({ duel, events, log }) => {
          const [event] = events;
          const beginsTurn = !event || event.type === 'turnEnded';
          const player = beginsTurn ? duel.turn : event.player;
          const name = controller.nameOf(player);
          return (
            <li key={log.length} class={beginsTurn ? 'label' : ''} data-player={player}>
              {beginsTurn
                ? t('duel.log.turn', { round: duel.round, name })
                : events.map((one) => describe(one, duel)).join(' ')}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function describe(event: DuelEvent, { sides }: Match['duel']): string {
  switch (event.type) {
    case 'placed':
    case 'died':
      return t(`duel.log.${event.type}`, { minion: event.minion.name });
    case 'attacked':
    case 'struckHero': {
      const target =
        event.type === 'attacked' ? event.target : sides[opponentOf(event.player)].hero;
      return t('duel.log.attacked', {
        minion: event.minion.name,
        target: target.name,
        damage: event.minion.attackDamage,
      });
    }
    case 'ability':
      return t(`duel.abilities.${event.ability}.told`, {
        minion: event.minion.name,
        target: event.target.name,
      });
    case 'heroAbility':
      return t(`duel.abilities.${event.ability}.told`, { hero: sides[event.player].hero.name });
    case 'turnEnded':
      return '';
  }
}
