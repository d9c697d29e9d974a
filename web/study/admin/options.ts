import { MAX_OPTIONS, type Wording } from '../../../engine/study';

// What the question form does to options. In the form each language has `MAX_OPTIONS` places, some
// of them empty, and `correct` is `UNMARKED` until the admin has chosen.

export const UNMARKED = 0;

export function withAllPlaces(wording: Wording): Wording {
  const options = Array.from({ length: MAX_OPTIONS }, (_, place) => wording.options[place] ?? '');
  return { ...wording, options };
}

export function removeOption(wording: Wording, place: number): Wording {
  const others = [...wording.options.keys()].filter((other) => other !== place);
  return withAllPlaces(reorder(wording, others));
}

export function swapOptions(wording: Wording, one: number, other: number): Wording {
  const order = [...wording.options.keys()];
  order[one] = other;
  order[other] = one;
  return reorder(wording, order);
}

/** Finds an option that one language has left empty and another has filled. `place` is from 0. */
export function findGap(wordings: readonly Wording[]): { lang: string; place: number } | undefined {
  for (let place = 0; place < MAX_OPTIONS; place++) {
    const empty = wordings.filter(({ options }) => !options[place]?.trim());
    if (empty.length > 0 && empty.length < wordings.length) return { lang: empty[0]!.lang, place };
  }
  return undefined;
}

/** The mark follows its option, and goes with it. */
function reorder(wording: Wording, order: readonly number[]): Wording {
  const options = order.map((place) => wording.options[place]!);
  return { ...wording, options, correct: order.indexOf(wording.correct - 1) + 1 };
}
