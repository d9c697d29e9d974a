export const uz = {
  lostGame:
    'Tugallanmagan oʻyiningiz ochilmadi: u buzilgan yoki yangiroq versiyada saqlangan. Yangi oʻyin uning oʻrnini oladi.',
  strengths: { easy: 'Oson', medium: 'Oʻrtacha', hard: 'Qiyin' },
  guestStorage: {
    risk: 'Yutuqlaringiz va roʻyxatlaringiz faqat shu brauzerda turadi. Bir hafta kirmasangiz, brauzer ularni oʻchirishi mumkin. Ularni «Yutuqlar» sahifasida eksport qiling yoki',
    register: 'hisobda saqlang.',
  },
  leave: {
    button: 'Chiqish',
    title: 'Oʻyindan chiqasizmi?',
    yes: 'Oʻyinni tugatish',
    no: 'Davom etish',
  },
  wordSources: {
    ownLists: 'Roʻyxatlaringiz',
    classLists: 'Sinf roʻyxatlari',
    packs: 'Toʻplamlar',
    unit: 'Boʻlim',
    choose: 'Tanlang…',
    wholePack: 'Butun toʻplam',
  },
  recount: {
    why: 'Oʻrganilgan soʻzlaringiz {{before, number}} ta edi, endi kamroq. Soʻz faqat keyingi kunlarda yordamsiz eslanganda hisoblanadi, koʻchirib yozish endi hisobga olinmaydi. Barcha soʻzlaringiz «Soʻzlarim»da turibdi.',
    seen: 'Tushundim',
  },
  dayForm: { set: 'Saqlash', clear: 'Sanasiz' },
  lists: {
    learn: 'Oʻrganish',
    new: 'Yangi roʻyxat',
    yours: 'Roʻyxatlaringiz',
    none: 'Hali yoʻq.',
    size_one: '{{count, number}} ta soʻz',
    size_other: '{{count, number}} ta soʻz',
    name: 'Roʻyxat nomi',
    unnamed: 'Roʻyxatim',
    saveAndPlay: 'Saqlash va oʻynash',
    delete: 'Oʻchirish',
    keep: 'Qoldirish',
    sure: 'Roʻyxat butunlay oʻchirilsinmi?',
  },
} as const;
