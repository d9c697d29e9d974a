import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

const BASE = '/module_c/';

export interface Address {
  /** The path follows the base path and has no slash at either end. The Start screen's is ''. */
  readonly path: string;
  readonly query: URLSearchParams;
}

/** This signal gets a new object after each link, Back or Forward, even for the same address. */
export const address = signal<Address>({ path: '', query: new URLSearchParams() });

interface RouterOptions {
  /** Gives the state of each new history entry. */
  readonly newEntry: () => unknown;
  /**
   * This is called when a history entry is opened. If it gives an address, a new entry for that
   * address replaces the opened one.
   */
  readonly replacementFor: (path: string) => string | undefined;
}

let options: RouterOptions;

/** Opens the current history entry, and then follows Back and Forward. */
export function startRouter(given: RouterOptions): void {
  options = given;
  window.addEventListener('popstate', openEntry);
  openEntry();
}

export function openEntry(): void {
  const replacement = options.replacementFor(read().path);
  if (replacement !== undefined) history.replaceState(options.newEntry(), '', BASE + replacement);
  else if (history.state === null) history.replaceState(options.newEntry(), '');
  address.value = read();
}

/** `to` is a path with its query. */
export function navigate(to: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](options.newEntry(), '', BASE + to);
  const next = read();
  if (how === 'pushState' || next.path !== address.peek().path) window.scrollTo(0, 0);
  address.value = next;
}

/**
 * Adds a history entry for `to` without changing the screen, so that a reload opens `to`. To show
 * that screen later, navigate with 'replaceState'.
 */
export function pushAddressOnly(to: string): void {
  history.pushState(options.newEntry(), '', BASE + to);
}

interface LinkProps {
  readonly to: string;
  readonly class?: string;
  readonly 'aria-current'?: 'page';
  /** A link that shows only an icon needs this label. */
  readonly label?: string;
  /** The tooltip is the label, unless it is given here. */
  readonly title?: string;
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
