export const en = {
  next: {
    title: 'What to do next',
    learn: 'New here? Learn at your own speed',
    learnMore: 'Learn some new words',
    review: 'Words due: {{due, number}}',
    school: 'For pupils and teachers',
    homework: 'From your teacher: {{tasks, number}} to do',
    teach: 'Set homework, and see who needs help',
  },
} as const;
