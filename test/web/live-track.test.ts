import '../support/dom';
import { h, render } from 'preact';
import { TeamTrack, Track } from '../../web/live/host/track';
import '../../web/live/locales';

const rowsOf = (scores: number[]) =>
  scores
    .map((score, seatId) => ({ seatId, team: seatId, name: `Seat ${seatId}`, score, combo: 0 }))
    .sort((a, b) => b.score - a.score)
    .map((row, index) => ({ ...row, place: index + 1 }));

jest.useFakeTimers();

test.each([
  ['players', (rows) => h(Track, { rows, elapsed: 0.5, game: 'race' })],
  ['teams', (teams) => h(TeamTrack, { teams, elapsed: 0.5 })],
])(
  'the order of %s agrees with their places and scores while an overtake waits',
  async (_, view) => {
    const root = document.createElement('div');
    const leadersAfter = (scores: number[]) => {
      render(view(rowsOf(scores)), root);
      return [...root.querySelectorAll('tr')]
        .slice(0, 2)
        .map((lane) =>
          ['.place', '.score'].map((cell) => lane.querySelector(cell).textContent).join(' '),
        );
    };
    expect(leadersAfter([40, 30, 20, 10])).toEqual(['1 40', '2 30']);
    expect(leadersAfter([45, 30, 20, 10])).toEqual(['1 45', '2 30']);
    expect(leadersAfter([45, 50, 20, 10])).toEqual(['1 45', '2 30']);
    await jest.advanceTimersByTimeAsync(2500);
    expect(leadersAfter([45, 50, 20, 10])).toEqual(['1 50', '2 45']);
    render(null, root);
  },
);
