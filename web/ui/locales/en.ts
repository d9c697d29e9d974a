// For the games that are played at a table. Start does not load them.
export const en = {
  lostGame:
    'Your unfinished game cannot be opened: it is damaged, or from a newer release. A new game replaces it.',
  strengths: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  leave: {
    button: 'Leave',
    title: 'Leave this game?',
    yes: 'End game',
    no: 'Keep playing',
  },
} as const;
