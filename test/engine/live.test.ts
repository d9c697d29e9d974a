import fc from 'fast-check';
import { Random } from '../../engine/core/random';
import { legalMoves, replay } from '../../engine/duel';
import { InvalidLogError } from '../../engine/field';
import {
  addedMsOf,
  podiumOf,
  boardOf,
  botStanding,
  COUNTDOWN_MS,
  dealDuel,
  dealTeams,
  endClock,
  lastTickOf,
  leadersOf,
  NO_STANDING,
  pauseClock,
  phaseOf,
  playedMsOf,
  RoomDuel,
  SeatFeed,
  SeatGame,
  SeatReplay,
  startClock,
  type StoredDuel,
  takesInputs,
} from '../../engine/live';
import { ScoreKeeper } from '../../engine/live/score';
import { SeatLink } from '../../formats/live/seat-link';
import { roundSetup, typistFor } from '../support/live';

function played(setup, skill, seconds) {
  const game = new SeatGame(setup);
  typistFor(setup, skill)(game, seconds);
  return game;
}

function wordsAsked(game: SeatGame) {
  return game.takeStageEvents().flatMap((event) => (event.type === 'launched' ? event.text : []));
}

function entrant(seatId, score, more = {}, standing = {}) {
  return {
    seatId,
    name: `P${seatId}`,
    isBot: false,
    team: 0,
    firstTick: 0,
    standing: { ...NO_STANDING, progress: 1, hits: 5, score, ...standing },
    ...more,
  };
}

describe("a round's clock", () => {
  test('counts down, runs, stands still in a pause, and ends by itself', () => {
    let clock = startClock(1, 0);
    expect([phaseOf(clock, 0), phaseOf(clock, COUNTDOWN_MS)]).toEqual(['countdown', 'playing']);
    clock = pauseClock(clock, true, COUNTDOWN_MS + 20_000);
    expect([phaseOf(clock, 900_000), playedMsOf(clock, 900_000)]).toEqual(['paused', 20_000]);
    expect(pauseClock(clock, true, 900_000)).toBe(clock);
    clock = pauseClock(clock, false, 900_000);
    const end = 900_000 + COUNTDOWN_MS + 40_000;
    expect([900_001, end - 1, end].map((now) => phaseOf(clock, now))).toEqual([
      'countdown',
      'playing',
      'over',
    ]);
    expect([end + 119_999, end + 120_000].map((now) => takesInputs(clock, now))).toEqual([
      true,
      false,
    ]);
    expect(lastTickOf(clock, 1, 600, end + 5000)).toBe(3000);
  });

  test('gives a seat the time that it lost, for up to a minute after the end', () => {
    const clock = startClock(3, 0);
    const end = COUNTDOWN_MS + 180_000;
    expect([10_800, 10_500, 0].map((tick) => addedMsOf(clock, tick, end))).toEqual([
      0, 5000, 60_000,
    ]);
    expect([58_000, 61_000].map((ms) => addedMsOf(clock, 10_500, end + ms))).toEqual([2000, 0]);
  });

  test('cannot be started again once it has been ended', () => {
    const clock = endClock(startClock(3, 0), 10_000);
    expect(phaseOf(pauseClock(clock, true, 11_000), 11_000)).toBe('over');
    expect(playedMsOf(endClock(clock, 50_000), 90_000)).toBe(10_000 - COUNTDOWN_MS);
  });
});

describe('scoring', () => {
  test.each(['fair', 'even'] as const)(
    '%s: a hit always gains, and a miss costs points and the combo',
    (scoring) => {
      const answers = fc.array(
        fc.tuple(
          fc.constantFrom('clean', 'slip', 'helped', 'miss'),
          fc.integer({ min: 30, max: 2000 }),
        ),
        { maxLength: 60 },
      );
      fc.assert(
        fc.property(answers, (all) => {
          const keeper = new ScoreKeeper(scoring);
          let tick = 0;
          for (const [kind, ticks] of all) {
            const before = keeper.score;
            const asked = { word: 0, letters: 5, tick: (tick += ticks) };
            if (kind === 'miss') keeper.miss(asked);
            else keeper.hit(asked, kind);
            if (kind !== 'miss') expect(keeper.score).toBeGreaterThan(before);
            else expect(keeper.score).toBeLessThanOrEqual(before - Math.floor(before / 100));
            expect(keeper.combo === 0).toBe(kind === 'miss');
          }
        }),
      );
    },
  );

  test('under Fair a slow player who knows the words beats a fast one who does not, and under Even speed wins', () => {
    const scoreOf = (more, wpm, unknown: string[]) =>
      played(
        roundSetup({ clue: 'translation', ...more }),
        { wpm, knows: (word) => !unknown.includes(word) },
        180,
      ).standing().score;
    expect(scoreOf({}, 15, ['book'])).toBeGreaterThan(scoreOf({}, 70, ['book', 'river', 'horse']));
    expect(scoreOf({ scoring: 'even' }, 70, [])).toBeGreaterThan(
      1.5 * scoreOf({ scoring: 'even' }, 15, []),
    );
  });

  test('a slow start gains nothing', () => {
    const setup = roundSetup();
    const sly = played(setup, { wpm: 8 }, 30);
    typistFor(setup, { wpm: 60 })(sly, 90);
    expect(sly.standing().score).toBeLessThanOrEqual(
      played(setup, { wpm: 60 }, 120).standing().score,
    );
  });

  test('everybody gets the same words in the same order, and under Even they fall equally fast', () => {
    const setup = roundSetup({ scoring: 'even', clue: 'mixed' });
    const slow = wordsAsked(
      played(setup, { wpm: 12, errorRate: 0.1, knows: (word) => word < 'r' }, 120),
    );
    expect(slow.length).toBeGreaterThan(10);
    expect(wordsAsked(played(setup, { wpm: 80 }, 120)).slice(0, slow.length)).toEqual(slow);
  });

  test('an erased letter, a hint and a miss each count, and make the word a hard one', () => {
    const setup = roundSetup({ clue: 'translation', scoring: 'even' });
    const game = new SeatGame(setup);
    const asked = () => {
      while (!game.snapshot().words.some(({ targeted }) => !targeted)) game.step();
      return game.snapshot().words.find(({ targeted }) => !targeted).word;
    };
    const enter = (...texts: string[]) => {
      for (const text of texts) game.input({ type: 'edit', text });
      game.input({ type: 'enter' });
      return game.standing().score;
    };
    expect(game.snapshot().words[0]).toMatchObject({ kind: 'cloak', text: '' });
    expect(enter(setup.words[asked()].text)).toBe(100);
    const slipped = asked();
    expect(enter('q', setup.words[slipped].text)).toBe(100 + 82);
    const hinted = asked();
    game.input({ type: 'command', code: 0 });
    expect(enter(setup.words[hinted].text)).toBe(182 + 54);
    const missed = asked();
    expect(enter('zzzzzz')).toBe(236 - 50);
    expect(enter(setup.words[missed].text)).toBe(186);
    expect(game.standing()).toMatchObject({
      hits: 3,
      misses: 1,
      combo: 0,
      maxCombo: 3,
      hardWords: [slipped, hinted, missed],
    });
  });

  test('nobody is eliminated, and doing nothing scores nothing', () => {
    const game = new SeatGame(roundSetup());
    while (game.tick < 36_000 && !game.over) game.step();
    expect([game.over, game.standing().score]).toEqual([false, 0]);
    expect(game.standing().misses).toBeGreaterThan(20);
  });

  test('instant input scores no more than 150 WPM would', () => {
    const game = new SeatGame(roundSetup({ scoring: 'even' }));
    while (game.tick < 3600) {
      for (const { text, targeted } of game.snapshot().words)
        if (!targeted && game.input({ type: 'edit', text })) game.input({ type: 'enter' });
      game.step();
    }
    expect(game.standing().hits).toBeLessThanOrEqual(125);
  });
});

describe("a seat's inputs", () => {
  test('give the same result when messages are delayed, repeated and dropped, and the server is killed', async () => {
    for (let seed = 1; seed <= 25; seed++) {
      const random = new Random(seed);
      const setup = roundSetup({
        seed,
        clue: random.pick(['copy', 'mixed'] as const),
        scoring: random.pick(['fair', 'even'] as const),
      });
      const skill = {
        seed,
        wpm: random.int(10, 90),
        errorRate: 0.05,
        knows: (word) => word !== 'river',
      };
      let server: SeatReplay | undefined;
      let saved = '';
      let isRough = true;
      const delayed = [];
      const happens = (percent) => isRough && random.int(1, 100) <= percent;
      const ask = async (name, body) => {
        if (happens(5)) server = undefined;
        if (happens(20)) throw new Error('The message is lost.');
        if (name === 'resume') {
          server = new SeatReplay(setup);
          Array.from(server.restore(saved));
          return { ...server.receipt, setup, log: saved, firstTick: 0, team: 0 };
        }
        if (!server) throw Object.assign(new Error(), { code: 'not_resumed' });
        if (happens(30)) delayed.push(body);
        if (happens(40) && delayed.length > 0) server.take(random.pick(delayed), Infinity);
        server.take(body, Infinity);
        if (!isRough || happens(25)) saved = server.log;
        if (happens(20)) throw new Error('The answer is lost.');
        return { ...server.receipt, lastTick: 3600, isSaved: saved === server.log };
      };
      const link = new SeatLink(ask as never, 1);
      while (!link.seat) await link.send();
      const type = typistFor(setup, skill);
      for (let second = 0; second < 60; second++) {
        type(link.seat.feed.game, 1);
        await link.send();
      }
      isRough = false;
      link.isOver = true;
      for (let tries = 0; tries < 3; tries++) await link.send();
      const expected = played(setup, skill, 60).standing();
      expect([link.isFinished, expected.hits > 0]).toEqual([true, true]);
      expect(server.game.standing()).toEqual(expected);
      expect(new SeatFeed(setup, saved).game.standing()).toEqual(expected);
    }
  });

  test('are not played past the time that the round has run', () => {
    const setup = roundSetup();
    const feed = new SeatFeed(setup);
    typistFor(setup)(feed.game, 14);
    const server = new SeatReplay(setup);
    server.take(feed.unsent(), 300);
    expect(server.game.standing()).toEqual(played(setup, {}, 5).standing());
  });

  test('that no page made are refused, and leave a log that can be read', () => {
    const entry = fc.oneof(
      fc.tuple(fc.nat(20)),
      fc.tuple(fc.nat(20), fc.nat(3)),
      fc.tuple(fc.nat(20), fc.nat(70), fc.string({ unit: 'binary', maxLength: 70 })),
    );
    const setup = roundSetup({ clue: 'mixed' });
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.array(entry, { maxLength: 6 }), fc.nat(40)), { maxLength: 15 }),
        (messages) => {
          const server = new SeatReplay(setup);
          for (const [entries, ticks] of messages) {
            try {
              server.take(
                { from: server.receipt.count, entries, tick: server.receipt.tick + ticks },
                Infinity,
              );
            } catch (error) {
              expect(error).toBeInstanceOf(InvalidLogError);
            }
          }
          expect(new SeatFeed(setup, server.log).game.standing()).toEqual(server.game.standing());
        },
      ),
    );
  });

  test("give way to the server's log if another tab has played on", () => {
    const setup = roundSetup();
    const first = new SeatFeed(setup);
    typistFor(setup)(first.game, 5);
    const shared = first.log;
    const second = new SeatFeed(setup, shared);
    typistFor(setup, { wpm: 20 })(second.game, 5);
    typistFor(setup, { wpm: 70 })(first.game, 10);
    expect([first.continues(shared), first.continues(second.log)]).toEqual([true, false]);
  });
});

describe('the board', () => {
  test('gives equal scores one place, and never shows the projector who is last', () => {
    const { rows } = boardOf(
      roundSetup(),
      [10, 50, 50, 30, 20, 40].map((score, seatId) => entrant(seatId, score)),
      100,
    );
    expect(rows.map(({ place }) => place)).toEqual([1, 1, 3, 4, 5, 6]);
    expect(leadersOf(rows).map(({ row, isRanked }) => (isRanked ? row.place : row.name))).toEqual([
      1,
      1,
      3,
      'P0',
      'P3',
      'P4',
    ]);
    const tied = boardOf(
      roundSetup(),
      [9, 5, 5, 5, 1].map((score, id) => entrant(id, score)),
      100,
    );
    expect(podiumOf(tied.rows).map(({ place }) => place)).toEqual([1, 2, 2, 2]);
    const crowd = boardOf(
      roundSetup(),
      Array.from({ length: 11 }, (_, seatId) => entrant(seatId, seatId)),
      100,
    );
    expect(leadersOf(crowd.rows).map(({ row }) => row.score)).toEqual([
      10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
    ]);
  });

  test("a team's score is its members' mean, whatever its size, its latecomers and its empty seats", () => {
    const entrants = [
      entrant(1, 600),
      entrant(2, 500, { team: 1 }),
      entrant(3, 700, { team: 1 }),
      entrant(4, 300, { team: 1, firstTick: 1800 }),
      entrant(5, 0, { team: 1 }, { progress: 0 }),
    ];
    expect(boardOf(roundSetup({ game: 'teams' }), entrants, 3600).teams).toMatchObject([
      { score: 600, place: 1 },
      { score: 600, place: 1 },
    ]);
    expect(dealTeams(8, 3)).toEqual([0, 1, 2, 2, 1, 0, 0, 1]);
  });

  test("the boss's health follows the size of the room", () => {
    const bossOf = (size) =>
      boardOf(
        roundSetup({ game: 'boss' }),
        Array.from({ length: size }, (_, id) => entrant(id, 100)),
        1,
      ).boss;
    expect([bossOf(1), bossOf(30)]).toEqual([
      { health: 540, left: 440 },
      { health: 16_200, left: 13_200 },
    ]);
  });

  test('awards go to different people where figures tie, and never to a bot', () => {
    const { awards, hardest } = boardOf(
      roundSetup(),
      [
        entrant(1, 900, { isBot: true }, { accuracy: 100, maxCombo: 50 }),
        entrant(2, 800, {}, { accuracy: 98, maxCombo: 12, hardWords: [2] }),
        entrant(3, 300, {}, { accuracy: 98, maxCombo: 4, hardWords: [1, 2] }),
        entrant(4, 200, {}, { accuracy: 98, maxCombo: 3, gain: 40 }),
      ],
      1,
    );
    expect(awards.map(({ award, name }) => `${award} ${name}`)).toEqual([
      'improved P4',
      'accurate P3',
      'streak P2',
    ]);
    expect(hardest.map(({ text, seats }) => `${text} ${seats}`)).toEqual(['water 2', 'bread 1']);
  });

  test('a bot has the same standing wherever it is worked out, and gains with time', () => {
    const setup = roundSetup();
    expect(botStanding(setup, 7, 3600)).toEqual(botStanding({ ...setup }, 7, 3600));
    expect(botStanding(setup, 7, 3600).score).toBeGreaterThan(2 * botStanding(setup, 7, 900).score);
    expect(botStanding(setup, 8, 3600)).not.toEqual(botStanding(setup, 7, 3600));
  });
});

test("a duel's view has no hidden card and no seed, and a repeated or early move changes nothing", () => {
  const random = new Random(3);
  let stored = dealDuel(123_456_789);
  for (let number = 0; number < 60; number++) {
    const table = new RoomDuel(stored);
    const { duel } = replay(stored.setup, stored.log).at(-1);
    const other = duel.turn === 1 ? 2 : 1;
    const idsIn = (player) =>
      [...JSON.stringify(table.viewFor(player)).matchAll(/"id":(\d+)/g)].map(([, id]) =>
        Number(id),
      );
    const { hand, deck, drawn } = duel.sides[other];
    for (const { id } of [...hand, ...deck.slice(drawn)])
      expect([...idsIn(duel.turn), ...idsIn(undefined)]).not.toContain(id);
    expect(JSON.stringify(table.viewFor(1))).not.toContain('123456789');
    const move = random.pick(legalMoves(duel));
    expect(table.play(other, number, move)).toEqual({ refusal: 'not_your_turn' });
    stored = table.play(duel.turn, number, move) as StoredDuel;
    expect(new RoomDuel(stored).play(duel.turn, number, move)).toBe(stored);
  }
  expect(new RoomDuel(new RoomDuel(stored).concede(1)).outcome).toBe(2);
});
