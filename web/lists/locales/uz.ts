export const uz = {
  reader: {
    paste: 'Soʻzlarni qoʻying yoki faylni tashlang',
    example: 'Har qatorda bitta soʻz yoki:\nsoʻz - uning maʼnosi',
    kinds:
      'Matn, CSV, Excel, JSON, Anki, Quizlet. {{megabytes}} MB va {{entries, number}} tagacha yozuv.',
    longText: 'Qoʻyilgan matn, {{characters, number}} ta belgi',
    clear: 'Tozalash',
    sheet: 'Varaq',
    allSheets: 'Barcha roʻyxatlar',
    separator: 'Ajratgich',
    separators: {
      tab: 'Tabulyatsiya',
      semicolon: 'Nuqtali vergul ;',
      comma: 'Vergul ,',
      bar: 'Tik chiziq |',
      dash: 'Tire, = yoki :',
      space: 'Boʻsh joy',
      none: 'Yoʻq',
    },
    headingRow: 'Sarlavha',
    noHeading: 'Yoʻq',
    encoding: 'Kodlash',
    scripts: {
      cyrillic: 'Kirill',
      western: 'Gʻarbiy',
      central: 'Markaziy Yevropa',
      turkish: 'Turkcha',
      korean: 'Koreyscha',
      chinese: 'Xitoycha',
      japanese: 'Yaponcha',
      unicode: 'Yunikod',
    },
    preview: 'Koʻrib chiqish',
    row: 'Qator',
    column: '{{number}}-ustun',
    readAs: 'Oʻqildi',
    heading: 'Sarlavha',
    title: 'Nomi',
    skip: 'Oʻqilmaydi',
    roles: {
      word: 'Soʻz',
      meaning: 'Maʼnosi',
      level: 'Daraja',
      points: 'Ball',
      partOfSpeech: 'Soʻz turkumi',
      forms: 'Shakllari',
      spellings: 'Boshqa yozilishi',
      transcription: 'Talaffuzi',
      example: 'Misol',
    },
    acceptColumns: 'Shu ustunlar qolsin',
    skipped: '{{rows, number}} tasi olinmadi',
    leftOut: 'Olinmadi',
    saveSkipped: 'Toʻliq hisobotni saqlash',
    noWords:
      'Hech bir qatordan soʻz chiqmadi. Ajratgich va ustunlarni tekshiring; sabablari quyida.',
    units: {
      line: '{{row}}-qator',
      entry: '{{row}}-yozuv',
    },
    unused: {
      line: '{{row}}-qator · {{name}} · sarlavha deb olindi. Agar bu soʻz boʻlsa, «Sarlavha»ni oʻzgartiring',
      key: '{{name}} kaliti oʻqilmaydi. Unda soʻzlar boʻlsa, ularni alohida faylga saqlang',
      column: '«{{name}}» ustuni oʻqilmaydi. Uni oʻqish uchun jadval tepasida nima ekanini tanlang',
      sheet: '{{name}} varagʻi oʻqilmaydi. Uni oʻqish uchun «Varaq»dan tanlang',
    },
    causes: {
      noWord: 'soʻz yoʻq. Uni yozing yoki qatorni oʻchiring',
      repeat: 'bu soʻz roʻyxatda bor. Maʼnolarini bitta qatorga yozing',
      word: 'bu soʻz emas. Faqat teriladigan matnni qoldiring',
      keyboard: 'buni inglizcha klaviaturada terib boʻlmaydi. Inglizcha soʻzni yozing',
      comma: 'soʻzda vergul bor. Har bir soʻzni alohida qatorga yozing',
      tooLong: 'soʻz 40 belgidan uzun. Uni qisqartiring yoki ajratgichni tekshiring',
      level: 'daraja tushunarsiz. 1, 2 yoki 3 deb yozing yoki boʻsh qoldiring',
      points: 'ball 0 dan 100 000 gacha butun son yoki boʻsh boʻlishi kerak',
      meaning:
        'maʼno yoki boshqa katak juda uzun yoki oddiy matn emas. 255 tagacha belgi va 10 tagacha shakl qoldiring',
      cells: 'kataklar sarlavhadagidan koʻp. Ichida ajratgich bor katakni qoʻshtirnoqqa oling',
      strayLine: 'ajratgich yoʻq. Agar bu yuqoridagi qatorning davomi boʻlsa, ularni birlashtiring',
      notEntry:
        'sarlavha, izoh yoki jamiga oʻxshaydi. Agar bu soʻz boʻlsa, uni tahrirlash oynasida qoʻshing',
    },
    warnings: {
      wordColumn:
        'teriladigan soʻzlar shu yerdan olindi. Notoʻgʻri boʻlsa, boshqa ustun tepasida «Soʻz»ni tanlang.',
      wordsOrMeanings:
        'bu yerda maʼnolar ham, boshqa soʻzlar ham boʻlishi mumkin. Ustun tepasidagi tanlovni tekshiring.',
      language: 'tarjima tili taxmin qilindi. Ustun tepasidagi tanlovni tekshiring.',
      joinedLines:
        'shu yerdan boshlab har ikkinchi qator maʼno deb olindi. Hammasi soʻz boʻlsa, «Ajratgich»da «Yoʻq»ni tanlang.',
      swapped:
        'tarjima soʻzdan oldin turibdi, shuning uchun oʻrni almashtirildi. Natijani tekshiring.',
      noClue:
        'boshqa qatorlardan farqli, bu yerda maʼno yoʻq. Uni qoʻshing yoki bu soʻz boʻlmasa, qatorni oʻchiring.',
      maybeTitle: 'soʻz deb olindi. Agar bu nom boʻlsa, uni «Sarlavha»da tanlang.',
      alternatives:
        'qiya chiziq bilan ajratilgan iboralardan faqat birinchisi olindi. Qolganlarini alohida qatorlarga yozing.',
      manyLines:
        'qoʻshtirnoqdagi katak keyingi qatorga oʻtgan. U yerda boshqa soʻz boʻlsa, qoʻshtirnoqni olib tashlang.',
      cut: 'uzun matn 255 belgigacha qisqartirildi. Nima qolishini tanlash uchun uni oʻzingiz qisqartiring.',
      otherKeyboard:
        'buni inglizcha klaviaturada terib boʻlmaydi. Oʻyinchilar klaviatura tilini almashtirishi kerak boʻladi.',
    },
    doubts: {
      columns:
        'bu yerda bir nechta soʻz bor, sarlavha esa yoʻq. Har bir ustunda nima borligini tanlang.',
      noEnglish:
        'hech bir ustunda inglizcha soʻz yoʻq. Ajratgichni tekshiring yoki soʻzlarni boricha qabul qiling.',
    },
    faults: {
      encoding: 'Matn tanlangan kodlashda emas. Soʻzlar toʻgʻri oʻqiladigan kodlashni tanlang.',
      tooLarge:
        'Fayl {{limit, number}} MB dan katta. Uni boʻling, Anki toʻplamini esa media fayllarsiz qayta saqlang.',
      tooLong: 'Unda {{limit, number}} tadan koʻp yozuv bor. Uni qismlarga boʻling.',
      tooComplex:
        'Unda katak, qator yoki qismlar juda koʻp. Faqat roʻyxatni yangi faylga koʻchiring.',
      unpacksTooLarge:
        'Ochilganda u {{limit, number}} MB dan katta. Bir qismini yangi faylga saqlang.',
      empty: 'Unda oʻqiladigan narsa yoʻq. Fayl toʻgʻri tanlanganini tekshiring.',
      document:
        'Bunday hujjatni oʻqib boʻlmaydi. Uni oching, jadval yoki qatorlarini nusxalab, shu yerga qoʻying.',
      picture: 'Bu rasm. Undagi matnni tering yoki shu yerga qoʻying.',
      webPage: 'Bu veb-sahifa. Uni oching, jadval yoki qatorlarini nusxalab, shu yerga qoʻying.',
      archive:
        'Bu arxiv yoki boshqa turdagi jadval. Uni oching yoki Excel yoki CSV sifatida saqlang.',
      damaged: 'Fayl buzilgan. Uni qayta saqlang yoki yuklab oling.',
      garbled: 'Saqlashda harflar buzilgan. Uni toʻgʻridan-toʻgʻri faylga qayta saqlang.',
      farCell: '{{name}} katagi jadvaldan juda uzoqda. Uni tozalab, faylni qayta saqlang.',
      wideLine:
        '{{row}}-qatorda 1000 tadan koʻp katak bor. Har bir soʻzni alohida qatorga yozing yoki boshqa ajratgichni tanlang.',
      quote: '{{row}}-qatorda qoʻshtirnoq yopilmagan. Uni yoping yoki olib tashlang.',
      json: 'JSON faylning {{row}}-qatorida yoki undan oldin xato bor. Uni tuzating yoki faylni qayta yuklab oling.',
      offline:
        'Anki paketini birinchi marta ochish uchun server kerak. Ulanib, faylni qayta tanlang.',
    },
  },
  listEditor: {
    title: 'Roʻyxatni tahrirlash',
    edit: 'Tahrirlash',
    duplicate: 'Nusxa olish',
    saveAndEdit: 'Saqlash va tahrirlash',
    exports: {
      csv: 'CSV saqlash',
      anki: 'Anki uchun',
      quizlet: 'Quizlet uchun',
    },
    words: 'Roʻyxat soʻzlari',
    cell: '{{column}}, {{row}}-qator',
    newCell: '{{column}}, yangi {{row}}-qator',
    newWord: 'Yangi soʻz',
    remove: 'Oʻchirish: {{word}}',
    search: 'Roʻyxatdan qidirish',
    found: 'Topildi: {{rows, number}}',
    undo: 'Qaytarish',
    redo: 'Takrorlash',
    addColumn: 'Ustun qoʻshish',
    details: 'Batafsil',
    keys: 'Enter va ↑ ↓ qatorlar boʻylab yuradi. Alt+Delete qatorni oʻchiradi, Ctrl+Z qaytaradi.',
    replaces: 'Tahriringiz shu orada saqlangan «{{text}}» oʻrnini oladi.',
    noClue:
      'Maʼnosi ham, tarjimasi ham na bu yerda, na lugʻatda bor ({{total, number}}): {{words}}',
    faults: 'Saqlashdan oldin tuzatish yoki oʻchirish kerak boʻlgan qatorlar: {{rows, number}}.',
    showFault: 'Birinchisiga oʻtish',
    addSeveral: 'Bir nechta soʻz qoʻshish',
    add: 'Roʻyxatga qoʻshish: {{words, number}}',
    hide: 'Yashirish',
    known: 'Roʻyxatda bor va oʻzgarmaydi: {{words, number}}',
    save: 'Saqlash',
    saved: 'Saqlandi.',
    unsaved: 'saqlanmagan tahrirlari bor',
    discard: 'Oʻzgarishlarni bekor qilish',
    discardTitle: 'Saqlanmagan oʻzgarishlar bekor qilinsinmi?',
    discardText: 'Roʻyxat saqlangan holiga qaytadi.',
    gone: 'Bu roʻyxat endi yoʻq. Boshqasini tanlang.',
    deleted: 'Bu roʻyxat oʻchirilgan. Koʻrsatilgan soʻzlarni qaytarish uchun uni saqlang.',
    keptApart:
      'Bu roʻyxat bir vaqtda boshqa qurilmada ham oʻzgartirildi. Sizning nusxangiz «{{name}}» nomi bilan saqlandi.',
    isKeptApart: 'bir vaqtda boshqa qurilmada ham oʻzgartirilgan roʻyxatning sizdagi nusxasi',
    changedElsewhere:
      'Roʻyxat boshqa oynada yoki qurilmada oʻzgartirildi. U hozirgi holida, tahrirlaringiz bilan koʻrsatilgan.',
  },
  errors: {
    list_changed: 'Roʻyxat hozirgina boshqa joyda oʻzgartirildi. Uni tekshirib, qayta saqlang.',
    list_not_stored:
      'Brauzer roʻyxatni saqlay olmaydi, u faqat sahifa ochiq paytda turadi. Uni CSV sifatida saqlang.',
  },
} as const;
