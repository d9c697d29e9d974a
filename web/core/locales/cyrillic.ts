import { latinToCyrillic } from 'lotin-kirill';
import type { Catalogue } from './index';

/** A placeholder, or else a word with any digits and underscores that it has. */
const TOKEN = /\{\{.*?\}\}|[a-z][a-zʻʼ\d_]*/gi;
/** These stay in Latin letters: placeholders, acronyms, keys, names, game terms and categories. */
const SHIELDED =
  /^(\{\{|(ADMIN_LOGIN|ADMIN_PASSWORD|HP|WPM|Combo|Fever|Global|TOP|UTC|UTF|F2|Enter|Esc|CyberTyper|Type|Crush|Duel|TDK|CSV|JSON|Excel|Anki|Quizlet|Markdown|PNG|JPEG|GIF|WebP|SVG|MySQL|max_allowed_packet|[A-E])$)/;

/** Loanwords whose Cyrillic spelling cannot be told from the Latin one. */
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

/** Uzbek in Latin letters, written in Cyrillic. */
export function toCyrillic(text: string): string {
  return text.replace(TOKEN, (token) =>
    SHIELDED.test(token) ? token : (LOANWORDS.get(token) ?? latinToCyrillic(token)),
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
