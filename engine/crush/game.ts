import { Dealer } from './dealer';
import type { Dictionary } from './dictionary';
import { allCells, isPath } from './grid';
import { applyJoker, refuseJoker } from './jokers';
import { clearWord } from './powers';
import { MIN_WORD_LETTERS } from './rules';
import { scoreWord } from './score';
import {
  type CrushEvent,
  type Game,
  type JokerMove,
  type Move,
  type PathMove,
  type Refusal,
  type Setup,
  textOf,
} from './state';

export interface Played {
  readonly game: Game;
  /** In the order in which a view shows them. */
  readonly events: readonly CrushEvent[];
}

export function newGame(dictionary: Dictionary, setup: Setup): Game {
  const empty = allCells(setup.side).map(() => undefined);
  const { tiles, available } = new Dealer(dictionary, setup, 0).settle(empty);
  return {
    setup,
    dictionary,
    tiles,
    available,
    movesLeft: setup.moves,
    score: 0,
    words: [],
    log: [],
  };
}

/** A refused move costs nothing. */
export function play(game: Game, move: Move): Played | { readonly refusal: Refusal } {
  const refusal = refuse(game, move);
  if (refusal) return { refusal };
  const dealer = new Dealer(game.dictionary, game.setup, game.log.length + 1);
  const played = 'joker' in move ? useJoker(game, move, dealer) : trace(game, move, dealer);
  return { ...played, game: { ...played.game, log: [...game.log, move] } };
}

function refuse(game: Game, move: Move): Refusal | undefined {
  if (game.movesLeft === 0) return 'over';
  if ('joker' in move) return refuseJoker(game, move);
  if (move.path.length === 0 || !isPath(move.path, game.setup.side)) return 'bad_path';
  return move.path.length === 1 ? 'single_cell' : undefined;
}

function trace(game: Game, { path, vouched = false }: PathMove, dealer: Dealer): Played {
  const { dictionary, tiles } = game;
  const text = textOf(game, path);
  const charged = { ...game, movesLeft: game.movesLeft - 1 };
  if (text.length < MIN_WORD_LETTERS || !(vouched || dictionary.has(text))) {
    return { game: charged, events: [{ type: 'miss', path, text, tiles }] };
  }
  const scored = scoreWord(dictionary, text);
  return settle(
    { ...charged, score: game.score + scored.points, words: [...game.words, scored] },
    [{ type: 'path', path, scored, tiles }, ...clearWord(game, path)],
    dealer,
  );
}

function useJoker(game: Game, move: JokerMove, dealer: Dealer): Played {
  return settle(game, [applyJoker(game, move, dealer.random)], dealer);
}

function settle(game: Game, soFar: readonly CrushEvent[], dealer: Dealer): Played {
  const { tiles, available, events } = dealer.settle(soFar.at(-1)!.tiles);
  return { game: { ...game, tiles, available }, events: [...soFar, ...events] };
}
