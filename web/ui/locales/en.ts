// For the shared parts that Start does not load.
export const en = {
  lostGame:
    'Your unfinished game cannot be opened: it is damaged, or from a newer release. A new game replaces it.',
  strengths: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  guestStorage: {
    risk: 'Your progress and lists are only in this browser, which may erase them after a week with no visit. Export them on the Progress page, or',
    register: 'keep them in an account.',
  },
  leave: {
    button: 'Leave',
    title: 'Leave this game?',
    yes: 'End game',
    no: 'Keep playing',
  },
} as const;
