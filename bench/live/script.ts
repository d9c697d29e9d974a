import { TICKS_PER_MINUTE, TICKS_PER_SECOND } from '../../engine/core/tick';
import { type Inputs, type RoundSetup, SeatFeed } from '../../engine/live';
import { typistOf } from './client';

/** A script is all that one page sends in a round. It is worked out first, so that the load takes little of the machine. */
export interface Script {
  readonly messages: readonly { readonly inputs: Inputs; readonly hits: number }[];
  readonly score: number;
}

/** As the page does, a script sends after each Enter, and once a second. */
export function writeScript(setup: RoundSetup, wpm: number, seed: number): Script {
  const feed = new SeatFeed(setup);
  const { game } = feed;
  const typist = typistOf(setup, wpm, seed);
  const lastTick = setup.minutes * TICKS_PER_MINUTE;
  const messages = [];
  while (game.tick < lastTick) {
    game.step();
    const { text } = game;
    typist.play(game);
    game.dropEvents();
    const hasEntered = text !== '' && game.text === '';
    if (
      !hasEntered &&
      game.tick % TICKS_PER_SECOND !== seed % TICKS_PER_SECOND &&
      game.tick < lastTick
    )
      continue;
    messages.push({ inputs: feed.unsent(), hits: game.standing().hits });
    feed.acknowledge({ count: game.inputCount, tick: game.tick });
  }
  return { messages, score: game.standing().score };
}
