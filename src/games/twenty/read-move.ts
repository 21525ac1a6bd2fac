import { bare, readDigits, readWord } from '../typed-text.js';
import type { TwentyMove as Move, Stumped, Twenty } from './state.js';

function readTeaching(state: Stumped, text: string): Move | undefined {
  const word = readWord(text);
  if (word === 'back' || word === 'stop') return { kind: word };
  if (state.dispute) {
    if (word === 'yes' || bare(text) === 'teach anyway') return { kind: 'insist' };
    return word === 'no' ? { kind: 'stop' } : undefined;
  }
  return text.trim() ? { kind: state.name ? 'question' : 'name', values: [text] } : undefined;
}

export function readMove(state: Twenty, text: string): Move | undefined {
  if (state.phase === 'teach') return readTeaching(state, text);
  const word = readWord(text);
  if (word === 'stop') return { kind: word };
  if (state.phase === 'pick') {
    const chosen = state.trees[Number(readDigits(text)) - 1];
    return chosen && { kind: 'pick', values: [chosen.name] };
  }
  const isMove = word === 'yes' || word === 'no' || (word && state.phase === 'ask');
  return isMove ? { kind: word } : undefined;
}
