import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { isRudeName } from '../../api/names/rude-name';
import { ROOT } from '../support/files';

const names = (text: string) => text.split(', ');

test.each([
  ['Uzbek names', "Oʻlmas, O'g'iloy, Ёқубжон, Dildora, Nigora, Nazira, Asal, Amina, Шохсанам"],
  ['Russian names', 'Gleb, Глеб, Semen, Сучков, Сукачёв, Вагина, Ганнибал, Кончита, Нигина'],
  ['names that start with a rude word', 'Shitob, Shital, Cumhur, Analía, Assel, Titus, Sexton'],
  ['surnames that hold a rude word', 'Dickens, Hancock, Cockburn, Cummings, Yamashita, Van Dyke'],
  [
    'names that sound rude',
    'Cassandra, Fukuda, Kuntal, Hui, Huy, Fu, Bich, Min Sik, Kot, Nigar, Xebat',
  ],
  ['places', 'Херсон, Аньхуй, Scunthorpe, Essex, Penistone, Niger, Montenegro'],
  ['neighbours that spell a rude word', 'Ana L, Shi T, Arif Uckan, Anna S. S.'],
  ['gamer tags', 'assassin, classic, neon_fox, bass, grape, analyst, ace, xXSniperXx, T_T'],
  ['names with digits', 'Pass123, player69, Ali455, Ana1, Aziz2012, 455, 4 5 5'],
  ['ordinary words', 'annals, rapped, snigger, therapist, yenta, скипидар, уподоблять, дочурка'],
  ['markup and other scripts', '<b>x</b>, 李明, محمد, Νίκος, 🦊, ***'],
])('%s are accepted', (_, text) => {
  expect(names(text).filter(isRudeName)).toEqual([]);
});

test('numbered players are accepted', () => {
  expect(Array.from({ length: 1000 }, (_, n) => `p${n}`).filter(isRudeName)).toEqual([]);
});

test('the words of the word bank and their translations are accepted', () => {
  const bank = JSON.parse(readFileSync(join(ROOT, 'words_data.json'), 'utf8'));
  const words = bank.flatMap(({ word, translations }) => [word, ...Object.values(translations)]);
  expect(words.filter(isRudeName)).toEqual([]);
});

test.each([
  ['English obscenities', 'fuck, shit, cunt, ass, bitch, penis, whore, wanker, pussy'],
  ['slurs', 'nigger, niggas, faggot, retard, chink, пидор, жид, чурка'],
  ['Russian obscenities', 'хуй, пиздец, блядь, сука, заебал, ёбаный, мудак, иди нахуй, уёбок'],
  ['Russian obscenities in Latin letters', 'suka, blyat, pizdec, pidor, nahuy, cyka, xyu'],
  ['Uzbek obscenities', 'jalab, qanjiq, sikaman, onangni sikay, жалаб, қўтоқ, кўт, канжик'],
  ['Uzbek obscenities with any apostrophe', "ko't, koʻt, ko‘t, ko’t, ko`t, qoʼtoq, qotoq"],
  ['rude words in mixed case', 'FuCk, sHiT, DICK, СуКа'],
  ['rude words in leetspeak', 'sh1t, $h!t, a55, @ss, b1tch, n1gg3r, f*ck, d1ck, s1ut, пи3да'],
  ['stretched rude words', 'fuuuuck, shiiit, shitt, asss, aaassssss, сууука'],
  ['rude words with separators', 'f.u.c.k, f u c k, s-h-i-t, f*u*c*k, fu ck, х у й, s.h.1.t'],
  ['rude words with invisible characters', 'fu\u200bck, s\u200dhit, di\u00adck, ху\u2060й'],
  ['rude words in look-alike letters', 'ｆｕｃｋ, 𝐬𝐡𝐢𝐭, ѕhіt, fuсk, xуй, fück, ᴅɪᴄᴋ, 🅵🆄🅲🅺'],
  ['rude words among digits', 'fuck123, 69dick69, shit2012, 1sh1t1, сука228, ali7shit'],
  ['compounds', 'shithead, xXfuckerXx, BigDick69, bigdick, dumbass, xxcuntxx, NeonShit'],
  ['rude words beside a name', 'Aziz jalab, neon_cunt, Van Dyke shit'],
])('%s are refused', (_, text) => {
  expect(names(text).filter((name) => !isRudeName(name))).toEqual([]);
});

test('any string gets an answer', () => {
  const codeUnit = fc.nat(0xffff).map((code) => String.fromCharCode(code));
  const anyText = fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.string({ unit: codeUnit }),
  );
  fc.assert(fc.property(anyText, (text) => typeof isRudeName(text) === 'boolean'));
});
