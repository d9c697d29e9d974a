export const uz = {
  next: {
    title: 'Keyingi qadam',
    learn: 'Yangimisiz? Oʻz tezligingizda oʻrganing',
    learnMore: 'Yangi soʻzlarni oʻrganing',
    review: 'Takrorlash kerak: {{due, number}}',
    school: 'Oʻquvchi va oʻqituvchilarga',
    homework: 'Oʻqituvchidan vazifalar: {{tasks, number}}',
    teach: 'Vazifa bering va natijalarni koʻring',
  },
};
