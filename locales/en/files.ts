/** Tree files and pictures. */
export const files = {
  'files.tooLarge': 'A tree file can be at most {limit, number} MiB. Split it into smaller trees.',
  'files.treeFull': 'This tree is full: a file can have at most {limit, number} lines.',
  'files.notUtf8': 'This file is not UTF-8 text. Open it in a text editor and save it as UTF-8.',
  'files.folder': 'This is a folder, not a tree file.',
  'files.downloadFailed': 'I could not download that file from Discord. Please upload it again.',
  // Translate the example's words. Keep its line breaks, and #Q: as it is.
  'files.unknownFormat':
    'This file is in no format that I know. A tree file has a question after #Q:, then what follows a yes, then what follows a no. For example: <code>\n#Q:Does it fly\nowl\ncat</code>',

  // The cause is one of the messages below, down to files.endsTooSoon.
  'files.atLine': 'At line {line, number}: {cause}',
  'files.lineTooLong': 'a line can hold at most {limit, number} characters.',
  'files.notPlainText': 'this is not plain text. Please save it as UTF-8 text.',
  'files.tooManyLines': 'a tree file can have at most {limit, number} lines.',
  'files.noEntries': 'the file has no questions or answers.',
  'files.noMarker': 'every line of this file must start with Q: or A:.',
  'files.noLoneMarker': 'expected Q: or A: on a line of its own.',
  'files.emptyQuestion': 'this question is empty.',
  'files.emptyAnswer': 'this answer is empty.',
  'files.leftOver':
    'the tree is already complete, with {count, plural, one {# line} other {# lines}} left over. A question above may have lost its marker.',
  'files.endsTooSoon':
    'the file ends too soon. The question on line {line, number} needs a yes and a no branch.',

  'files.badName': 'A tree needs a name with a letter or a digit in it. Please give it another.',
  'files.entryMoved': 'The tree has changed there. Find the entry again with /trees edit.',
  'files.noSuchEntry': 'Nothing in this tree says "{words}". Try fewer words.',
  // A suggestion in a list: an answer, and the last question and reply that lead to it.
  'files.answerAfterYes': '{answer} ({question} Yes)',
  'files.answerAfterNo': '{answer} ({question} No)',
} as const;
