import { LIVE_RECORD, liveTotalsOf, PLACE_EVENT, ROUND_EVENT } from '../../engine/live';
import { applyEvents } from '../../engine/progress/repeats';

const round = (id, fields = {}) => ({ ...ROUND_EVENT, id, seconds: 60, ...fields });
const place = (id, number, score = 10) => ({ ...PLACE_EVENT, id, place: number, score });

test.each([
  ['a page that heard no results', [round('a')], 1, 0],
  ['a third place', [round('a'), place('a', 3)], 1, 1],
  ['a first place with no score', [round('a'), place('a', 1, 0)], 1, 0],
  ['a third place that late answers make fourth', [round('a'), place('a', 3), place('a', 4)], 1, 0],
  ['a reload', [round('a'), place('a', 1), round('a'), place('a', 2)], 1, 1],
  ["a place in the round's own event", [round('a', { place: 2, score: 5 }), round('b')], 2, 1],
])('the rounds and podiums are counted after %s', (_what, drafts, rounds, podiums) => {
  const events = drafts.map((draft, seq) => ({ ...draft, device: 'one', seq, at: seq }));
  expect(liveTotalsOf(applyEvents(LIVE_RECORD, events))).toEqual({ rounds, podiums });
});
