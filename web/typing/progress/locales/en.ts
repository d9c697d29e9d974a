export const en = {
  progress: {
    nothingYet: 'Play Type, and it shows here.',
    trend: {
      title: 'Speed and accuracy',
      runs: 'Latest games',
      days: 'By day',
      told: 'Typing speed went from {{from}} to {{to}} WPM. Accuracy is {{accuracy}}%.',
    },
    keys: {
      title: 'Your keyboard',
      slow: 'Slow letters',
      missed: 'Missed letters',
      slowNote: 'Milliseconds to find each letter.',
      missedNote: 'Slips in every 100 presses.',
      practise: 'Practise {{letters}}',
    },
    bests: 'Personal bests',
  },
} as const;
