/** The daily, stats, leaderboards and server settings. */
export const stats = {
  'daily.title': 'Daily Bagels',
  'daily.streak': 'Streak: {days, plural, one {# day} other {# days}}',
  'daily.confirm': "Give up on today's number?",
  'daily.confirm-cost': 'There is no second go, and it ends your streak.',
  'daily.keep-playing': 'Keep playing',
  'daily.next': 'The next number comes {time}.',
  'daily.share': 'Share',
  'daily.solved-by': '{name} solved it in {count, plural, one {# guess} other {# guesses}}',
  'daily.given-up-by': '{name} gave up after {count, plural, one {# guess} other {# guesses}}',
  'daily.grid-legend': '🟩 fermi · 🟡 pica · Have your go with /daily.',
} as const;
