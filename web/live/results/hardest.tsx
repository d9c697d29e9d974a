import type { JSX } from 'preact';
import type { RoomWord } from '../../../engine/live';

interface Props {
  readonly title: string;
  readonly words: readonly (Pick<RoomWord, 'text' | 'clue'> & { readonly seats: number })[];
}

export function Hardest({ title, words }: Props): JSX.Element {
  return (
    <section class="panel hardest" aria-label={title}>
      <h2 class="label">{title}</h2>
      <ol>
        {words.map(({ text, clue, seats }, place) => (
          <li key={place}>
            <span>
              <b lang="en">{text}</b>{' '}
              {clue?.kind === 'translation' && <bdi class="note">{clue.text}</bdi>}
            </span>
            <i style={{ '--share': seats / words[0]!.seats }} />
            <span>{seats}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
