import * as v from 'valibot';
import { type CLUE_LANGUAGES, type StageWord, toStageWords } from '../../../engine/campaign';
import { Random } from '../../../engine/core/random';
import { characters } from '../../../engine/core/text';
import {
  MAX_WORDS,
  MIN_WORDS,
  type RoomClue,
  type RoomSettings,
  type RoomWord,
} from '../../../engine/live';
import { type DetailedWord, inListedSense } from '../../../engine/words/vocabulary';
import { MAX_MEANING_CHARACTERS } from '../../../engine/words/word';
import {
  MAX_MESSAGE_CHARACTERS,
  MAX_OTHER_WORDS,
  MAX_TITLE_CHARACTERS,
  type Message,
  ROOM_WORD,
} from '../../../formats/live/messages';
import { translatorInto } from '../../campaign/data/choices';
import { fetchOfflineWords } from '../../client/api';
import { randomSeed } from '../../client/database';
import { Failure } from '../../client/failure';
import { lookUp } from '../../client/vocabulary';
import { isWordSource, loadSource, nameOf } from '../../client/word-sources';
import { t } from '../../core/translate';

/** Only some words have a picture, so more are looked at than a room can take. */
const WORDS_LOOKED_AT = 10 * MAX_WORDS;
/** This much of a message is left for the settings. */
const SPARE_CHARACTERS = 2000;

export interface RoomChoices extends Omit<RoomSettings, 'title'> {
  /** This is a level of the bank, or a word source. */
  readonly source: string;
  readonly language: (typeof CLUE_LANGUAGES)[number];
  readonly classId?: number;
}

/** The host's page works out the clues, because an own list exists only in its browser. */
export async function prepareRoom(choices: RoomChoices): Promise<Message<'configure'>> {
  const { source, language, classId, ...settings } = choices;
  const random = new Random(randomSeed());
  const isDuel = settings.game === 'duel';
  const { title, words: all } = await loadWords(isDuel ? '1' : source);
  const clue = isDuel ? 'copy' : settings.clue;
  let size = SPARE_CHARACTERS;
  const words = withClues(random.sample(all, WORDS_LOOKED_AT), clue, language, random)
    .filter((word) => v.is(ROOM_WORD, word))
    .slice(0, MAX_WORDS)
    .filter((word) => (size += JSON.stringify(word).length + 1) <= MAX_MESSAGE_CHARACTERS);
  if (words.length < MIN_WORDS)
    throw new Failure(all.length < MIN_WORDS ? 'too_few_words' : 'too_few_clues');
  const share =
    words.length < Math.min(all.length, MAX_WORDS) ? ` (${words.length}/${all.length})` : '';
  return {
    settings: {
      ...settings,
      title:
        characters(title)
          .slice(0, MAX_TITLE_CHARACTERS - share.length)
          .join('') + share,
    },
    words,
    choice: { source, language },
    classId,
  };
}

async function loadWords(
  source: string,
): Promise<{ title: string; words: readonly DetailedWord[] }> {
  if (isWordSource(source)) {
    const { title, words } = await loadSource(source);
    return { title: nameOf(title), words };
  }
  const level = Number(source);
  return {
    title: t('level', { level }),
    words: await lookUp((await fetchOfflineWords()).filter((word) => word.level === level)),
  };
}

/** Leaves out the words that lack the clue. In a mixed room each word gets one of those that it has. */
function withClues(
  words: readonly DetailedWord[],
  clue: RoomClue,
  language: RoomChoices['language'],
  random: Random,
): RoomWord[] {
  const cast = words.map((word) => ({ word, role: 'review' as const }));
  const written = (kind: 'translation' | 'meaning'): StageWord[] =>
    toStageWords(cast, {
      translate: translatorInto(language),
      canHear: () => false,
      kinds: [kind],
    });
  const translated = written('translation');
  const explained = written('meaning');
  return words.flatMap((word, place) => {
    const meaning = explained[place]!;
    // A pasted list's second column may have been stored as meanings, and what the list gave comes first.
    const hasOnlyMeaning = word.listed?.meaning !== undefined && !word.listed.translations;
    const translation = hasOnlyMeaning ? meaning : translated[place]!;
    const picture = {
      ...translation,
      clue: inListedSense(word).picture ? ({ kind: 'picture', text: '' } as const) : undefined,
    };
    const ways = {
      copy: [],
      translation: [translation],
      meaning: [meaning],
      picture: [picture],
      mixed: [translation, meaning, picture],
    }[clue].filter((way) => way.clue);
    if (ways.length === 0 && clue !== 'copy') return [];
    const chosen = clue === 'copy' ? translation : random.pick(ways);
    return {
      text: chosen.text,
      spellings: chosen.spellings?.slice(0, MAX_OTHER_WORDS),
      otherWords: clue === 'copy' ? undefined : chosen.otherWords?.slice(0, MAX_OTHER_WORDS),
      clue: chosen.clue && {
        ...chosen.clue,
        text: characters(chosen.clue.text).slice(0, MAX_MEANING_CHARACTERS).join(''),
      },
      entry: word.listed,
    };
  });
}
