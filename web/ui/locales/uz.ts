export const uz = {
  lostGame:
    'Tugallanmagan oʻyiningiz ochilmadi: u buzilgan yoki yangiroq versiyada saqlangan. Yangi oʻyin uning oʻrnini oladi.',
  strengths: { easy: 'Oson', medium: 'Oʻrtacha', hard: 'Qiyin' },
  leave: {
    button: 'Chiqish',
    title: 'Oʻyindan chiqasizmi?',
    yes: 'Oʻyinni tugatish',
    no: 'Davom etish',
  },
} as const;
