import { END_TURN, type Move, type Position } from '../../engine/duel';

// The terminal game's commands.

export type Order =
  | { readonly name: 'startGame' | 'getGameStatus' | 'help' | 'quit' }
  | { readonly name: 'move'; readonly move: Move; readonly row?: number };

interface Form {
  /** HAND and ROW are numbers, and FROM and TO positions. One in brackets may be left out. */
  readonly usage: string;
  readonly does: string;
  /** A number comes as a position's `x`. */
  readonly order: (first: Position, second: Position) => Order;
}

const moving = (move: Move): Order => ({ name: 'move', move });

const FORMS: readonly Form[] = [
  { usage: 'startGame', does: 'Begins a new game', order: (): Order => ({ name: 'startGame' }) },
  {
    usage: 'placeCard HAND [ROW]',
    does: 'Places a card of the hand, counted from 0',
    order: ({ x }, row?: Position): Order => ({
      name: 'move',
      move: { command: 'placeCard', handIdx: x },
      row: row?.x,
    }),
  },
  {
    usage: 'attackCard FROM TO',
    does: 'A minion attacks a minion',
    order: (cardAttacker, cardAttacked): Order =>
      moving({ command: 'cardUsesAttack', cardAttacker, cardAttacked }),
  },
  {
    usage: 'useAbility FROM TO',
    does: 'A minion uses its ability',
    order: (cardAttacker, cardAttacked): Order =>
      moving({ command: 'cardUsesAbility', cardAttacker, cardAttacked }),
  },
  {
    usage: 'attackHero FROM',
    does: 'A minion attacks the enemy hero',
    order: (cardAttacker): Order => moving({ command: 'useAttackHero', cardAttacker }),
  },
  {
    usage: 'useHeroAbility ROW',
    does: 'The hero uses its ability on a row',
    order: ({ x }): Order => moving({ command: 'useHeroAbility', affectedRow: x }),
  },
  { usage: 'endTurn', does: 'Passes the turn', order: (): Order => moving(END_TURN) },
  {
    usage: 'getGameStatus',
    does: 'Shows the heroes, the table and the hand',
    order: (): Order => ({ name: 'getGameStatus' }),
  },
  { usage: 'help', does: 'Shows this', order: (): Order => ({ name: 'help' }) },
  { usage: 'quit', does: 'Leaves', order: (): Order => ({ name: 'quit' }) },
];

export const HELP = [
  ...FORMS.map(({ usage, does }) => `${usage.padEnd(22)}${does}.`),
  "A position is ROW or ROW:PLACE, counted from 0. Rows 0 and 1 are Player Two's, 2 and 3 Player One's.",
].join('\n');

/** What a line asks for, or the sentence that says why it cannot be read. */
export function readOrder(line: string): Order | string {
  const [name = '', ...words] = line.trim().split(/\s+/);
  const form = FORMS.find(({ usage }) => usage.split(' ')[0]!.toLowerCase() === name.toLowerCase());
  if (!form)
    return `Unknown command ${JSON.stringify(name.slice(0, 40))}. Type help to list the commands.`;
  const wanted = form.usage.split(' ').slice(1);
  const fits = (kind: string, place: number): boolean =>
    words[place] === undefined
      ? kind.startsWith('[')
      : (/FROM|TO/.test(kind) ? /^-?\d+(:\d+)?$/ : /^-?\d+$/).test(words[place]);
  if (words.length > wanted.length || !wanted.every(fits))
    return `That command is written: ${form.usage}.`;
  const [first, second] = words.map((word) => {
    const [x, y = 0] = word.split(':').map(Number);
    return { x: x!, y };
  });
  return form.order(first!, second!);
}
