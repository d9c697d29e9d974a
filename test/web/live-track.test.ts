import '../support/dom';
import { h, render } from 'preact';
import { TeamTrack, Track } from '../../web/live/host/track';
import '../../web/live/locales';

const rowsOf = (scores: number[]) =>
  scores
    .map((score, seatId) => ({ seatId, team: seatId, name: `Seat ${seatId}`, score, combo: 0 }))
    .sort((a, b) => b.score - a.score)
    .map((row, index) => ({ ...row, place: index + 1 }));

test.each([
  ['players', (rows) => h(Track, { rows, elapsed: 0.5, game: 'race' }), ['2 40', '1 50', ' 20']],
  ['teams', (teams) => h(TeamTrack, { teams, elapsed: 0.5 }), ['2 40', '1 50', '3 20']],
])('the places of %s agree with their scores before the rows are reordered', (_, view, shown) => {
  const root = document.createElement('div');
  render(view(rowsOf([40, 30, 20, 10])), root);
  render(view(rowsOf([40, 50, 20, 10])), root);
  const lanes = [...root.querySelectorAll('tr')].map(
    (lane) => `${lane.firstChild.textContent} ${lane.lastChild.textContent}`,
  );
  render(null, root);
  expect(lanes.slice(0, 3)).toEqual(shown);
});
