// These strings belong to the shared components that the Start screen does not load.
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
  wordSources: {
    ownLists: 'Your lists',
    classLists: 'Class lists',
    packs: 'Packs',
    unit: 'Unit',
    choose: 'Choose…',
    wholePack: 'The whole pack',
  },
  recount: {
    why: 'Your count of learnt words was {{before, number}}, and is lower now. A word counts only when you recall it with no help on a later day, and copying it no longer does. All your words are still in My words.',
    seen: 'I understand',
  },
  dayForm: { set: 'Set', clear: 'No date' },
  lists: {
    learn: 'Learn',
    new: 'Add a list',
    yours: 'Your lists',
    none: 'None yet.',
    size_one: '{{count, number}} word',
    size_other: '{{count, number}} words',
    name: 'List name',
    unnamed: 'My list',
    saveAndPlay: 'Save and play',
    delete: 'Delete',
    keep: 'Keep',
    sure: 'Delete this list for good?',
  },
} as const;
