export type Word = 'yes' | 'no' | 'unsure' | 'back' | 'stop';

const SPELLINGS: Record<Word, string> = {
  yes: 'y,yes,yeah,yea,yeh,yep,yup,ya,yah,aye,sure,correct,yes please,👍,✅',
  no: 'n,no,nope,nah,nay,no thanks,👎,❌',
  unsure: 'idk,not sure,unsure,maybe,dunno,dont know,i dont know,no idea,sometimes,🤷',
  back: 'back,go back',
  stop: 'stop,quit',
};

const WORDS = new Map(
  (Object.keys(SPELLINGS) as Word[]).flatMap((word) =>
    SPELLINGS[word].split(',').map((spelling) => [spelling, word] as const),
  ),
);

/** Typed text without the case, width, spacing and punctuation that do not change its meaning. */
export function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]|\ufe0f|\p{Emoji_Modifier}/gu, '')
    .replace(/[\s.!,]+/g, ' ')
    .trim();
}

export function readWord(text: string): Word | undefined {
  return WORDS.get(bare(text));
}

/** The digits of a text that is only a number: `123`, `1 2 3` or `１２３`. */
export function readDigits(text: string): string | undefined {
  const digits = text.normalize('NFKC').replace(/\s/g, '');
  return /^\d+$/.test(digits) ? digits : undefined;
}
