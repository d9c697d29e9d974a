export const uz = {
  progress: {
    transfer: {
      note: 'Yutuqlar va roʻyxatlar faqat shu brauzerda turadi, brauzer ularni oʻchirishi mumkin. Hisob yoki fayl ularni saqlaydi va boshqa joyga koʻchiradi.',
      synced: 'Yutuqlar va roʻyxatlar hisobingizda saqlanadi. Fayl esa shaxsiy nusxangiz boʻladi.',
      export: 'Eksport',
      import: 'Import',
      added: 'Tayyor. Yangi yozuvlar: {{events, number}}. Roʻyxatlar: {{lists, number}}.',
      nothingNew: 'Bularning hammasi allaqachon bor.',
      cancelled: 'Import bekor qilindi, hech narsa qoʻshilmadi.',
    },
  },
  progressImport: {
    title: 'Bu fayl yutuqlaringizga qoʻshilsinmi?',
    action: 'Qoʻshish',
    adds: 'Yangi yozuvlar: {{events, number}}. Roʻyxatlar: {{lists, number}}.',
    lastPlayed: 'Oxirgi oʻyin: {{day}}.',
    now: 'Hozir',
    after: 'Keyin',
    minutes: 'Oʻynalgan daqiqalar',
    unlearnt: 'Faylda bu soʻzlarda xatolar bor, shuning uchun ular oʻrganilgan hisoblanmay qoladi:',
    settings: 'Fayldagi sozlamalar ham koʻchiriladi.',
    leftOut:
      'Sizdagi biror narsani oʻchirishi yoki bekor qilishi sababli olinmagan yozuvlar: {{leftOut, number}}.',
    nothingToAdd: 'Bu faylda qoʻshiladigan narsa yoʻq.',
    undoable: 'Bu sahifadan chiqmaguningizcha importni qaytarish mumkin.',
    undo: 'Importni qaytarish',
    undone: 'Import qaytarildi.',
    undoneButLists:
      'Import qaytarildi. Siz tahrirlaganingiz uchun qolgan soʻz roʻyxatlari: {{lists, number}}.',
  },
  errors: {
    import_not_stored: 'Hech narsa yuklanmadi: brauzer xotirasi yopiq yoki toʻlgan.',
    import_outdated:
      'Bu orada yutuqlaringiz oʻzgardi. Yangi koʻrsatkichlarni tekshirib, faylni yana qoʻshing.',
    import_not_undone: 'Importni qaytarib boʻlmadi: brauzer xotirasi yopiq yoki toʻlgan.',
  },
};
