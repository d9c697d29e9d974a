import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { timeOf } from '../../engine/progress/event';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { PageDevice } from '../support/page-device';
import { DAY, NOON } from '../support/progress';
import {
  connection,
  device,
  draft,
  PROJECTIONS,
  SAVE_KEY,
  syncPage,
  toPlainJson,
} from '../support/two-devices';

const app = useApp({ RATE_LIMIT: 'off' });

const HOUR = DAY / 24;
const action = fc.oneof(
  { weight: 6, arbitrary: fc.record({ draft }) },
  { weight: 4, arbitrary: fc.record({ connection }) },
  { weight: 3, arbitrary: fc.record({ game: fc.constantFrom('move', 'move', 'finish') }) },
  {
    weight: 2,
    arbitrary: fc.record({ clock: fc.constantFrom(-3650 * DAY, -HOUR, 0, HOUR, 3650 * DAY) }),
  },
  { weight: 2, arbitrary: fc.record({ refusesWrites: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: fc.record({ interruption: fc.constantFrom('closeConnections', 'reload') }),
  },
);

async function checkFaultySteps(steps) {
  const player = await enrol(app);
  const computers = [0, 1, 2].map(() => new PageDevice(player.id));
  for (const computer of computers) computer.clock = NOON;
  const answers = [];
  /** This maps each game's id to its longest log. */
  const unfinished = new Map<string, string>();
  const finished = new Set<string>();

  for (const [index, [which, step]] of steps.entries()) {
    const computer = computers[which];
    if (step.clock !== undefined) computer.clock = NOON + step.clock;
    if (step.refusesWrites !== undefined) computer.refusesWrites = step.refusesWrites;
    if (step.interruption) computer[step.interruption]();
    if (step.connection) await syncPage(computer, player, step.connection);
    if (step.draft) {
      await computer.use(async (page) => {
        const seen = (await page.allEvents()).flatMap((event) => event.answer ?? []);
        const fields = Object.entries(step.draft).filter(([name]) => name !== 'at');
        await page.record({ ...Object.fromEntries(fields), answer: index });
        answers.push({ answer: index, seen, clock: computer.clock });
      });
    }
    if (step.game) {
      await computer.use((page) => {
        const kept = page.readSlotText(SAVE_KEY, player.id);
        const game = kept ? JSON.parse(kept) : { id: `game${index}`, log: '' };
        const log = game.log + which;
        if (log.length > (unfinished.get(game.id)?.length ?? 0)) unfinished.set(game.id, log);
        if (step.game === 'finish') finished.add(game.id);
        const text = step.game === 'move' ? JSON.stringify({ ...game, log }) : undefined;
        page.writeSlotText(SAVE_KEY, player.id, text);
      });
    }
  }

  for (const computer of computers) computer.refusesWrites = false;
  // The third device is new, and knows only what the server tells it.
  for (const which of [0, 1, 0, 2]) await syncPage(computers[which], player);
  const finalStates = [];
  for (const computer of computers) {
    finalStates.push(
      await computer.use(async (page) =>
        toPlainJson({
          events: await page.allEvents(),
          derived: await page.derive(...PROJECTIONS),
        }),
      ),
    );
  }
  expect(finalStates[1]).toEqual(finalStates[0]);
  expect(finalStates[2]).toEqual(finalStates[0]);

  const events = finalStates[0].events.filter((event) => event.answer !== undefined);
  const order = events.map(({ answer }) => answer);
  expect(order.toSorted((a, b) => a - b)).toEqual(answers.map(({ answer }) => answer));
  for (const { answer, seen, clock } of answers) {
    expect(order.slice(0, order.indexOf(answer))).toEqual(expect.arrayContaining(seen));
    expect(timeOf(events[order.indexOf(answer)])).toBe(clock);
  }

  // The new computer offers each unfinished game in turn, with its longest log from any device.
  const resumed = await computers[2].use(async (page) => {
    const lengths = {};
    for (let text; (text = page.readSlotText(SAVE_KEY, player.id));) {
      lengths[JSON.parse(text).id] = JSON.parse(text).log.length;
      page.writeSlotText(SAVE_KEY, player.id, undefined);
      await page.recordGames(player.id);
      await page.applyGames(player.id);
    }
    return lengths;
  });
  const expected = [...unfinished].filter(([gameId]) => !finished.has(gameId));
  expect(resumed).toEqual(Object.fromEntries(expected.map(([key, log]) => [key, log.length])));
}

test('two devices with wrong clocks, lost answers and failed writes end with the same progress and games, in the order that each saw, and lose nothing', async () => {
  const steps = fc.array(fc.tuple(device, action), { maxLength: 30, size: 'max' });
  await fc.assert(fc.asyncProperty(steps, checkFaultySteps), { numRuns: 30 });
});
