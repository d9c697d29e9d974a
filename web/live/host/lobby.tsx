import type { JSX } from 'preact';
import type { RoomView } from '../../../formats/live/answers';
import { t } from '../../core/translate';
import { coloured } from '../parts';

export function Lobby({ view }: { readonly view: RoomView }): JSX.Element {
  const seats = view.host!.seats.filter(({ isRemoved }) => !isRemoved);
  if (seats.length === 0) return <p class="empty">{t('live.host.nobody')}</p>;
  // The names shrink as the room fills, so that all of them fit.
  const size = Math.min(1.75, 7.5 / Math.sqrt(seats.length));
  return (
    <ul class="lobby" aria-label={t('live.host.players')} style={{ fontSize: `${size}rem` }}>
      {seats.map(({ id, name, isBot }) => (
        <li key={id} style={coloured(id)}>
          <bdi>{name}</bdi> {isBot && <small>{t('live.bot')}</small>}
        </li>
      ))}
    </ul>
  );
}
