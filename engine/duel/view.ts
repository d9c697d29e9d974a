import { type Duel, type Minion, type Player, type Side } from './state';

type SeenSide = Pick<Side, 'hero' | 'mana'>;

/** What one player may know: neither the other's hand, nor the order of either deck. */
export interface View extends Omit<Duel, 'sides'> {
  readonly player: Player;
  readonly sides: Readonly<Record<Player, SeenSide>>;
  readonly hand: readonly Minion[];
}

export function viewOf({ sides, ...open }: Duel, player: Player): View {
  const seen = ({ hero, mana }: Side): SeenSide => ({ hero, mana });
  return {
    ...open,
    player,
    sides: { 1: seen(sides[1]), 2: seen(sides[2]) },
    hand: sides[player].hand,
  };
}

/** A game in which the hidden cards do not exist. The viewer's turn plays in it as in the real one. */
export function imagine({ player, sides, hand, rows, starter, turn, round, winner }: View): Duel {
  const sideOf = (who: Player): Side => {
    const { hero, mana } = sides[who];
    return { hero, mana, hand: who === player ? hand : [], deck: [], drawn: 0 };
  };
  return { sides: { 1: sideOf(1), 2: sideOf(2) }, rows, starter, turn, round, winner };
}
