import './choice-button.css';
import type { ComponentChildren, JSX } from 'preact';
import { type Key, keyOfActor } from '../choices';
import type { Controls } from './controls';

interface Props {
  readonly controls: Controls;
  readonly choice: Key;
  readonly class: string;
  /** For the style sheet. */
  readonly role?: string;
  readonly children: ComponentChildren;
}

/** A legal choice is lit and wears its word. Any other can still be pressed, to hear why not. */
export function ChoiceButton({ controls, choice, role, children, ...rest }: Props): JSX.Element {
  const tag = controls.tags.value.get(choice);
  const actor = controls.actor.value;
  const text = controls.text.value;
  const isActor = actor && keyOfActor(controls.controller.match.value.duel, actor) === choice;
  const lit = tag?.word.startsWith(text) ? text.length : 0;
  return (
    <button
      type="button"
      class={rest.class}
      data-key={choice}
      data-role={role}
      data-lit={tag && (actor ? 'target' : 'ready')}
      aria-pressed={isActor ? true : undefined}
      // A double click's second half would land on whatever has taken this one's place.
      onClick={({ detail }) => detail <= 1 && controls.choose(choice)}
    >
      {children}{' '}
      {tag && (
        <span class={text && !lit ? 'tag passed' : 'tag'} lang="en">
          {lit > 0 && <mark>{text}</mark>}
          {tag.word.slice(lit)}
        </span>
      )}
    </button>
  );
}
