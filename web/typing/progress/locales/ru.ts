export const ru = {
  progress: {
    nothingYet: 'Сыграйте в Type, и здесь появятся данные.',
    trend: {
      title: 'Скорость и точность',
      runs: 'Последние игры',
      days: 'По дням',
      told: 'Скорость набора: было {{from}}, стало {{to}} слов в минуту. Точность {{accuracy}}%.',
    },
    keys: {
      title: 'Ваша клавиатура',
      slow: 'Медленные',
      missed: 'С ошибками',
      slowNote: 'Миллисекунды на каждую букву.',
      missedNote: 'Ошибки на 100 нажатий.',
      practise: 'Тренировать {{letters}}',
    },
    bests: 'Личные рекорды',
  },
};
