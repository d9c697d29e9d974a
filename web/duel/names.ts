import { otherThan, type Player } from '../../engine/duel';
import { t } from '../core/translate';
import type { Choice } from './saved-duel';

/** Against a bot they are You and the bot. Two of a kind are numbered. */
export function nameOf(seats: Choice['seats'], player: Player): string {
  const own = seats[player].pilot;
  const other = seats[otherThan(player)].pilot;
  if (own === 'human')
    return t(other === 'human' ? `duel.players.${player === 1 ? 'one' : 'two'}` : 'result.you');
  const bot = t(`duel.opponents.${own}`);
  return own === other ? `${bot} ${player}` : bot;
}
