const en = {
  address: 'Type the address of your school’s server, or paste the link of your sign-in card.',
  open: 'Open',
  looking: 'Looking for the server…',
  notAnAddress: 'That is not an address. It is printed on your sign-in card.',
  notFound: 'No CyberTyper server answers there. Check the address, and your Wi-Fi.',
};

export const TEXTS: Record<'en' | 'uz' | 'ru', typeof en> = {
  en,
  uz: {
    address: 'Maktab serverining manzilini yozing yoki kirish kartochkangizdagi havolani qoʻying.',
    open: 'Ochish',
    looking: 'Server qidirilmoqda…',
    notAnAddress: 'Bu manzil emas. Manzil kirish kartochkangizda yozilgan.',
    notFound: 'Bu manzilda CyberTyper serveri javob bermadi. Manzil va Wi-Fi ni tekshiring.',
  },
  ru: {
    address: 'Введите адрес школьного сервера или вставьте ссылку со своей карточки для входа.',
    open: 'Открыть',
    looking: 'Ищем сервер…',
    notAnAddress: 'Это не адрес. Он напечатан на вашей карточке для входа.',
    notFound: 'По этому адресу сервер CyberTyper не отвечает. Проверьте адрес и Wi-Fi.',
  },
};
