import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { isEarlierPlayersEntry, newEntry } from '../client/history-state';
import { onPlayerChange } from '../client/player-change';

const BASE = '/module_c/';

export interface Address {
  /** After the page's own, with no slash at either end. Start's is ''. */
  readonly path: string;
  readonly query: URLSearchParams;
}

/** A new object after each link, Back or Forward, also where the address stays the same. */
export const address = signal(read());

/**
 * Follows Back and Forward. An address may tell what an earlier player did, so their entries, and
 * the one that is open when the player changes, lead to `homeOf` that address instead.
 */
export function startRouter(homeOf: (path: string) => string | undefined): void {
  const openEntry = (): void => {
    if (isEarlierPlayersEntry()) {
      const home = homeOf(read().path);
      history.replaceState(newEntry(), '', home === undefined ? undefined : BASE + home);
    } else if (history.state === null) history.replaceState(newEntry(), '');
    address.value = read();
  };
  window.addEventListener('popstate', openEntry);
  onPlayerChange(openEntry);
  openEntry();
}

/** `to` is a path with its query. */
export function navigate(to: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](newEntry(), '', BASE + to);
  const next = read();
  if (how === 'pushState' || next.path !== address.peek().path) window.scrollTo(0, 0);
  address.value = next;
}

/** The screen stays, but a reload opens `to`. Go there later by replacing the address. */
export function announceAddress(to: string): void {
  history.pushState(newEntry(), '', BASE + to);
}

interface LinkProps {
  readonly to: string;
  readonly class?: string;
  readonly 'aria-current'?: 'page';
  /** For a link that shows only an icon. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** Goes to another screen with no reload, or opens it in a new tab as any link does. */
export function Link({ to, label, ...rest }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a href={BASE + to} aria-label={label} title={label} onClick={follow} {...rest} />;
}

function read(): Address {
  const path = location.pathname.slice(BASE.length).replace(/(index\.html|\/)$/, '');
  return { path, query: new URLSearchParams(location.search) };
}
