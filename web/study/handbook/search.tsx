import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Entry, holdsAll, searchable } from '../../../engine/study';
import { t } from '../../app/translate';
import { inScript, wordingOf } from '../texts';

interface Search {
  readonly query: string;
  readonly found: readonly Entry[];
  readonly box: JSX.Element;
}

/** In every language that an entry has. `entries` must be the same list from one drawing to the next. */
export function useSearch(entries: readonly Entry[], label: string): Search {
  const [text, setText] = useState('');
  const query = text.trim();
  const index = useMemo(() => (query ? entries.map(haystackOf) : []), [entries, query !== '']);
  const found = query ? entries.filter((_, place) => holdsAll(index[place]!, query)) : entries;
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

function haystackOf({ kind, id, wordings }: Entry): string {
  const texts = wordings.flatMap(({ title, text, group }) => [title, group, plain(text ?? '')]);
  return searchable([kind === 'sign' ? id : '', ...texts]);
}

/** Markdown without its marks and its pictures' names. */
export function plain(text: string): string {
  return text.replace(/\]\([^)\n]*\)|!\[|[*`#|]|-{3,}/g, '');
}
