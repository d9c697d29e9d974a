const LATIN = new Map(
  (
    'а:a б:b в:v г:g ғ:g д:d е:e ё:yo ж:j з:z и:i й:y к:k қ:q л:l м:m н:n о:o п:p р:r с:s т:t ' +
    'у:u ў:o ф:f х:x ҳ:h ц:s ч:ch ш:sh щ:sh ъ: ы:i ь: э:e ю:yu я:ya'
  )
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

/** A text without its letter case, its apostrophes and its script: Cyrillic is spelt as in Uzbek. */
export function searchKey(text: string): string {
  return text
    .replace(/['‘’ʻʼ`´′]/g, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<![бвгғджзйкқлмнпрстфхҳцчшщ])е/g, 'ye')
    .replace(/(?<=[аеёиоуўыэюяe])ц/g, 'ts')
    .replace(/[\u0400-\u04ff]/g, (letter) => LATIN.get(letter) ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}

/** What `holdsAll` looks in. Russian is often typed with no dots on its ё. */
export function searchable(texts: readonly (string | undefined)[]): string {
  const text = texts.join(' ');
  return searchKey(/ё/i.test(text) ? `${text} ${text.replace(/ё/gi, 'е')}` : text);
}

/** Every word of the query, in any order. */
export function holdsAll(haystack: string, query: string): boolean {
  return searchKey(query)
    .split(' ')
    .every((word) => haystack.includes(word));
}
