import { latinToCyrillic } from 'lotin-kirill';
import type { Catalogue } from './index';

/** A token is a placeholder, or a word together with its digits and underscores. */
const TOKEN = /\{\{.*?\}\}|[a-z][a-zʻʼ\d_]*/gi;
/** Placeholders, acronyms, keys, names, game terms and categories stay in Latin letters. */
const STAYS_LATIN =
  /^(\{\{|(ADMIN_LOGIN|ADMIN_PASSWORD|HP|WPM|Combo|Fever|Global|TOP|UTC|UTF|F2|Enter|Esc|Alt|Ctrl|Delete|Z|CyberTyper|Type|Campaign|Live|Crush|Duel|TDK|CSV|JSON|Excel|Anki|Quizlet|Aiken|GIFT|Kahoot|Blooket|Markdown|PNG|JPEG|GIF|WebP|SVG|MySQL|max_allowed_packet|[A-E])$)/;

/** The Cyrillic spelling of these loanwords cannot be derived from their Latin spelling. */
const LOANWORDS = new Map(
  Object.entries({
    delta: 'дельта',
    dvigatel: 'двигатель',
    film: 'фильм',
    kabel: 'кабель',
    karyera: 'карьера',
    kompyuterda: 'компьютерда',
    lager: 'лагерь',
    nol: 'ноль',
    palto: 'пальто',
    piksel: 'пиксель',
    pristan: 'пристань',
    sent: 'цент',
    sudya: 'судья',
    tendensiya: 'тенденция',
  }),
);

/** Converts Uzbek text from Latin to Cyrillic letters. */
export function toCyrillic(text: string): string {
  return text.replace(TOKEN, (token) =>
    STAYS_LATIN.test(token) ? token : (LOANWORDS.get(token) ?? latinToCyrillic(token)),
  );
}

export function catalogueInCyrillic(catalogue: Catalogue): Catalogue {
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, entry]) => [
      key,
      typeof entry === 'string' ? toCyrillic(entry) : catalogueInCyrillic(entry),
    ]),
  );
}
