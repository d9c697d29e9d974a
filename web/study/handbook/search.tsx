import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Entry, relevance, type SearchText, searchTextOf } from '../../../engine/study';
import { t } from '../../core/translate';
import { inScript, wordingOf } from '../texts';

interface Search {
  readonly query: string;
  /** With a query, the best match is first. */
  readonly found: readonly Entry[];
  readonly box: JSX.Element;
}

/** In every language that an entry has. `entries` must be the same list from one drawing to the next. */
export function useSearch(entries: readonly Entry[], label: string): Search {
  const [text, setText] = useState('');
  const query = text.trim();
  const index = useMemo(() => (query ? entries.map(textOf) : []), [entries, query !== '']);
  const found = query ? ranked(entries, index, query) : entries;
  const box = (
    <div class="search-box">
      <label class="label">
        {label}
        <input
          class="text-box"
          type="search"
          maxLength={100}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="note" role="status">
        {query && t('study.handbook.found', { found: found.length })}
      </p>
    </div>
  );
  return { query, found, box };
}

/** In the order in which the groups first come. */
export function grouped(entries: readonly Entry[]): [group: string, entries: Entry[]][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { group = '', lang } = wordingOf(entry.wordings);
    const name = inScript(group, lang);
    groups.set(name, [...(groups.get(name) ?? []), entry]);
  }
  return [...groups];
}

function ranked(entries: readonly Entry[], texts: readonly SearchText[], query: string): Entry[] {
  return entries
    .map((entry, place) => ({ entry, points: relevance(texts[place]!, query) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .map(({ entry }) => entry);
}

function textOf({ kind, id, wordings }: Entry): SearchText {
  const titles = [kind === 'sign' ? id : '', ...wordings.map(({ title }) => title)];
  const texts = wordings.flatMap(({ text = '', group = '' }) => [group, plain(text)]);
  return searchTextOf(titles.join(' '), texts.join(' '));
}

/** Markdown without its marks and its pictures' names. */
export function plain(text: string): string {
  return text.replace(/\]\([^)\n]*\)|!\[|[*`#|]|-{3,}/g, '');
}
