/** What every game and command shares. */
export const common = {
  'language.name': 'English',
  'common.yes': 'Yes',
  'common.no': 'No',
  'common.back': 'Back',
  'common.stop': 'Stop',
  'common.cancel': 'Cancel',
  'common.undo': 'Undo',
  'common.previous': 'Previous',
  'common.next': 'Next',
  'common.someone': 'Someone',
  'common.stopped': 'Game stopped.',
} as const;
