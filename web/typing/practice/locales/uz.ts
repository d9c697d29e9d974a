export const uz = {
  practice: {
    words: 'Soʻzlar',
    falls: 'Nima tushadi',
    pace: 'Surʼat',
    wpm: '{{wpm}} soʻz/daq',
    toGo: '{{words}} ta qoldi',
    adapts: 'Surʼatni menga moslash',
    speaks: 'Soʻzlarni aytish',
    otherWord: 'Bu ham toʻgʻri keladi, lekin boshqa soʻz soʻralmoqda.',
    sources: {
      bank: 'Umumiy lugʻat',
      due: 'Takrorlash vaqti kelganlar',
      weak: 'Qiyin harflarim bor soʻzlar',
      missed: 'Hozirgina oʻtib ketganlar',
    },
    clues: {
      word: 'Soʻzning oʻzi',
      meaning: 'Eslash: maʼnosi',
      translation: 'Eslash: tarjimasi',
      sentence: 'Eslash: gapdagi boʻsh joy',
      sound: 'Eslash: diktant',
    },
  },
};
