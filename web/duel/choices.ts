import {
  type Duel,
  END_TURN,
  isWasted,
  type Minion,
  minionAt,
  MINIONS,
  type Move,
  otherThan,
  ownerOf,
  type Player,
  positionOf,
  refuse,
  usefulMoves,
} from '../../engine/duel';

/** Something on the screen that can be chosen. */
export type Key =
  | `card-${number}`
  | `hero-${Player}`
  | `row-${number}`
  | 'end'
  | 'switch'
  | 'cancel'
  | 'ready'
  | 'again'
  | 'set-up';

/** Who is about to act, and waits for a target. */
export type Actor =
  { readonly kind: 'hero' } | { readonly kind: 'attack' | 'ability'; readonly id: number };

/** What a choice comes to. With nothing, the actor is let go. */
export interface Intent {
  readonly move?: Move;
  readonly actor?: Actor;
  /** For what is no move at all, or a move that would do nothing. */
  readonly refusal?:
    'actor_not_own' | 'hero_is_no_target' | 'no_effect' | 'no_row_to_use' | 'no_use';
}

export function keyOfActor({ turn }: Duel, actor: Actor): Key {
  return actor.kind === 'hero' ? `hero-${turn}` : `card-${actor.id}`;
}

/** Equal cards lie in one stack, and are one choice. So a hand of any size fits on the screen. */
export function stacksOf(hand: readonly Minion[]): Minion[][] {
  const kindOf = ({ name, mana, attackDamage, health }: Minion): string =>
    [name, mana, attackDamage, health].join();
  return [...new Set(hand.map(kindOf))].map((kind) => hand.filter((card) => kindOf(card) === kind));
}

/** Those that lead to a legal move which does something. */
export function choicesIn(duel: Duel, actor: Actor | undefined): Key[] {
  const moves = usefulMoves(duel);
  if (!actor) return [...new Set(moves.map((move) => sourceOf(duel, move)))];
  const targetsOf = (one: Actor): Key[] =>
    moves.filter((move) => isBy(duel, move, one)).map((move) => targetOf(duel, move));
  const other = switched(actor);
  return [
    ...targetsOf(actor),
    ...(other && targetsOf(other).length > 0 ? (['switch'] as const) : []),
    'cancel',
  ];
}

/** Of any key, legal or not: the rules then say why a move cannot be made. */
export function intentOf(duel: Duel, actor: Actor | undefined, key: Key): Intent {
  if (key === 'end') return { move: END_TURN };
  if (key === 'switch') return { actor: actor && switched(actor) };
  const aimed = actor && aimAt(duel, actor, key);
  if (aimed) return isWasted(duel, aimed) ? { refusal: 'no_effect' } : { move: aimed };
  if (key === `hero-${otherThan(duel.turn)}`)
    return { refusal: actor ? 'hero_is_no_target' : 'actor_not_own' };
  return actor && key === keyOfActor(duel, actor) ? {} : pickUp(duel, key);
}

function aimAt(duel: Duel, actor: Actor, key: Key): Move | undefined {
  const [kind, number] = split(key);
  const at = kind === 'card' ? positionOf(duel.rows, number) : undefined;
  if (actor.kind === 'hero') {
    const affectedRow = kind === 'row' ? number : at?.x;
    return affectedRow === undefined ? undefined : { command: 'useHeroAbility', affectedRow };
  }
  const cardAttacker = positionOf(duel.rows, actor.id)!;
  if (key === `hero-${otherThan(duel.turn)}`) {
    return actor.kind === 'attack' ? { command: 'useAttackHero', cardAttacker } : undefined;
  }
  if (!at) return undefined;
  const command = actor.kind === 'attack' ? 'cardUsesAttack' : 'cardUsesAbility';
  const move = { command, cardAttacker, cardAttacked: at } as const;
  // A click on an own minion that is no target picks that one up instead.
  return ownerOf(at.x) === duel.turn && refuse(duel, move) ? undefined : move;
}

/** One that cannot act is given a move all the same, to be refused. */
function pickUp(duel: Duel, key: Key): Intent {
  const [kind, number] = split(key);
  const canAct = choicesIn(duel, undefined).includes(key);
  if (key === `hero-${duel.turn}`) {
    if (canAct) return { actor: { kind: 'hero' } };
    const { hero, mana } = duel.sides[duel.turn];
    if (!hero.spent && hero.mana <= mana) return { refusal: 'no_row_to_use' };
    return { move: { command: 'useHeroAbility', affectedRow: 0 } };
  }
  if (kind !== 'card') return {};
  const handIdx = duel.sides[duel.turn].hand.findIndex(({ id }) => id === number);
  if (handIdx >= 0) return { move: { command: 'placeCard', handIdx } };
  const cardAttacker = positionOf(duel.rows, number);
  if (!cardAttacker) return {};
  const { name, attackDamage, frozen, spent } = minionAt(duel.rows, cardAttacker)!;
  if (ownerOf(cardAttacker.x) !== duel.turn || frozen || spent) {
    return { move: { command: 'useAttackHero', cardAttacker } };
  }
  if (!canAct) return { refusal: 'no_use' };
  return {
    actor: { kind: attackDamage === 0 && MINIONS[name].ability ? 'ability' : 'attack', id: number },
  };
}

function switched(actor: Actor): Actor | undefined {
  if (actor.kind === 'hero') return undefined;
  return { id: actor.id, kind: actor.kind === 'attack' ? 'ability' : 'attack' };
}

function isBy(duel: Duel, move: Move, actor: Actor): boolean {
  const kind = move.command === 'cardUsesAbility' ? 'ability' : 'attack';
  return (
    sourceOf(duel, move) === keyOfActor(duel, actor) &&
    (actor.kind === 'hero' || actor.kind === kind)
  );
}

function sourceOf({ sides, rows, turn }: Duel, move: Move): Key {
  if (move.command === 'endPlayerTurn') return 'end';
  if (move.command === 'useHeroAbility') return `hero-${turn}`;
  if (move.command !== 'placeCard') return `card-${minionAt(rows, move.cardAttacker)!.id}`;
  const { hand } = sides[turn];
  return `card-${stacksOf(hand).find((stack) => stack.includes(hand[move.handIdx]!))![0]!.id}`;
}

function targetOf({ rows, turn }: Duel, move: Move): Key {
  if (move.command === 'useHeroAbility') return `row-${move.affectedRow}`;
  return 'cardAttacked' in move
    ? `card-${minionAt(rows, move.cardAttacked)!.id}`
    : `hero-${otherThan(turn)}`;
}

function split(key: Key): [kind: string, number: number] {
  const [kind, number] = key.split('-');
  return [kind!, Number(number)];
}
