import { Random } from '../../../engine/core/random';
import { dayOf } from '../../../engine/progress/activity';
import {
  type Deck,
  favourites,
  Learner,
  MARATHON,
  mistakes,
  nextTicket,
  planFor,
  review,
  STUDY_RECORD,
  ticketTest,
  topicTest,
  weakTopics,
} from '../../../engine/study';
import { derive, now } from '../../client/progress';
import type { Way } from '../addresses';
import { Sitting } from './sitting';

export interface Practice {
  readonly way: Way;
  /** A ticket's number or a topic's id. */
  readonly which: string;
  readonly sitting: Sitting;
}

interface Choice {
  readonly ids: readonly string[];
  readonly name?: string;
  readonly which?: string;
}

const WAYS: Record<Way, (learner: Learner, which: string | null) => Choice> = {
  ticket(learner, which): Choice {
    const { tickets } = learner.deck;
    const ticket =
      which === null
        ? (nextTicket(learner) ?? tickets[0])
        : tickets.find(({ number }) => String(number) === which);
    return ticket
      ? { ids: ticket.ids, name: ticketTest(ticket.number), which: String(ticket.number) }
      : { ids: [] };
  },
  topic: ({ deck }, which): Choice => ({
    ids: deck.topics.get(which ?? '') ?? [],
    name: topicTest(which ?? ''),
  }),
  marathon: ({ deck }): Choice => ({ ids: deck.items.map(({ id }) => id), name: MARATHON }),
  weak: (learner): Choice => ({ ids: weakTopics(learner, new Random(drawSeed())) }),
  mistakes: (learner): Choice => ({ ids: mistakes(learner) }),
  favourites: (learner): Choice => ({ ids: favourites(learner) }),
  review: (learner): Choice => ({ ids: review(learner, Date.now()) }),
};

/** None if there is no such way, or it is not offered on the eve of the exam. */
export async function layOut(
  deck: Deck,
  way: string,
  which: string | null,
): Promise<Practice | undefined> {
  const learner = new Learner(deck, ...(await derive(STUDY_RECORD)));
  if (!isWay(way) || (way !== 'mistakes' && planFor(learner, dayOf(now())).isExamDay))
    return undefined;
  const choice = WAYS[way](learner, which);
  const sitting = new Sitting(learner, choice.ids, drawSeed(), choice.name);
  return { way, which: choice.which ?? which ?? '', sitting };
}

export function drawSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

function isWay(text: string): text is Way {
  return Object.hasOwn(WAYS, text);
}
