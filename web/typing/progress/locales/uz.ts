export const uz = {
  progress: {
    nothingYet: 'Type oʻynang, natija shu yerda chiqadi.',
    trend: {
      title: 'Tezlik va aniqlik',
      runs: 'Oxirgi oʻyinlar',
      days: 'Kunlar boʻyicha',
      told: 'Yozish tezligi daqiqasiga {{from}} soʻz edi, {{to}} boʻldi. Aniqlik {{accuracy}}%.',
    },
    keys: {
      title: 'Klaviaturangiz',
      slow: 'Sekin harflar',
      missed: 'Xato harflar',
      slowNote: 'Har bir harfga ketgan millisoniya.',
      missedNote: 'Har 100 bosishdagi xatolar.',
      practise: 'Mashq: {{letters}}',
    },
    bests: 'Shaxsiy rekordlar',
  },
};
