import { z } from 'zod';
import type { Tree } from './tree.js';

export const MAX_GUESSES = 5;

export const promptSchema = z.object({ text: z.string(), isQuestion: z.boolean() });
export const answerSchema = promptSchema.extend({ said: z.enum(['yes', 'no', 'unsure']) });

/** What the player said to one question or guess. A game's replies are its place in the tree. */
export type Answer = z.infer<typeof answerSchema>;

export interface Place {
  node: number;
  /** Out of guesses: `node` is the last wrong one. */
  isStumped: boolean;
  /** The reply that was used at each node on the way. */
  used: Map<number, Answer>;
}

/**
 * Follows the replies from the root to the first thing not yet asked. Replies are matched by
 * wording rather than by position, so a game keeps its place while others change the tree.
 */
export function walk(tree: Tree, replies: readonly Answer[]): Place {
  const unused = [...replies];
  const used = new Map<number, Answer>();
  const untried: number[] = [];
  const replyAt = (at: number): number =>
    unused.findIndex(({ text, isQuestion }) => text === tree.text(at) && isQuestion === tree.isQuestion(at));

  for (let node = 0, guesses = 0; ; ) {
    // A lesson from another game may have grown above a guess that this one has already made.
    if (replyAt(node) < 0 && replyAt(tree.lastAnswer(node)) >= 0) node = tree.lastAnswer(node);
    const found = replyAt(node);
    const [reply] = found < 0 ? [] : unused.splice(found, 1);
    if (!reply) return { node, isStumped: false, used };
    used.set(node, reply);

    if (!reply.isQuestion) {
      const other = ++guesses < MAX_GUESSES ? untried.pop() : undefined;
      if (other === undefined) return { node, isStumped: true, used };
      node = other;
    } else if (reply.said === 'unsure') {
      // The smaller side first: each Not sure then halves what is left, however lopsided the tree.
      const [yes, no] = [tree.yes(node), tree.no(node)];
      node = tree.answersUnder(yes) <= tree.answersUnder(no) ? yes : no;
      untried.push(node === yes ? no : yes);
    } else {
      node = tree[reply.said](node);
    }
  }
}
