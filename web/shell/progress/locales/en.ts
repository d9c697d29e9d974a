export const en = {
  progress: {
    transfer: {
      note: 'Your progress and word lists are only in this browser, which may erase them. An account or a file keeps them safe, and takes them elsewhere.',
      synced:
        'Your progress and word lists are kept in your account. A file is a copy of your own.',
      export: 'Export',
      import: 'Import',
      added: 'Imported. New records: {{events, number}}. Word lists: {{lists, number}}.',
      nothingNew: 'All of it was here already.',
      cancelled: 'The import was cancelled, and nothing was added.',
    },
  },
  progressImport: {
    title: 'Add this file to your progress?',
    action: 'Add it',
    adds: 'New records: {{events, number}}. Word lists: {{lists, number}}.',
    lastPlayed: 'Last played: {{day}}.',
    now: 'Now',
    after: 'Afterwards',
    minutes: 'Minutes played',
    unlearnt: 'The file has mistakes in these words, so they would no longer count as learnt:',
    settings: 'The settings in the file come too.',
    leftOut:
      'Records left out, because they would delete or reset something of yours: {{leftOut, number}}.',
    nothingToAdd: 'The file has nothing to add.',
    undoable: 'You can undo this until you leave this page.',
    undo: 'Undo the import',
    undone: 'The import is undone.',
    undoneButLists:
      'The import is undone. Word lists that stay, because you have edited them: {{lists, number}}.',
  },
  errors: {
    import_not_stored: 'Nothing was imported: browser storage is blocked or full.',
    import_outdated:
      'Your progress has changed since this preview was made. Check the new figures, and add the file again.',
    import_not_undone: 'The import could not be undone: browser storage is blocked or full.',
  },
} as const;
