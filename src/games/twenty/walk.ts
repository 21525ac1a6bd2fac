export { type Answer, answerSchema } from './guessing/answers.js';
export { walk } from './guessing/walk.js';
