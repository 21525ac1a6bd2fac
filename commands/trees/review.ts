import { pageButtons, pageOf } from '../../src/games/paging.js';
import { asked, named } from '../../src/games/twenty/phrasing.js';
import { big, headed, line, small, type View } from '../../src/games/view.js';
import type { Waiting } from '../../src/trees/review-queue.js';
import { personSpan } from './history-view.js';
import type { InteractionContext } from './subcommand.js';
import { type Subcommand, subcommand } from './subcommand.js';

const [TURN, APPROVE, REJECT] = ['review', 'approve', 'reject'];

function reviewView(queue: Waiting[], wanted: number): View {
  const page = pageOf(queue, 1, wanted);
  const [entry] = page.items;
  if (!entry) return { lines: [line('No lessons are waiting for review.')] };
  const { id, tree, by, at, lesson } = entry;
  const place = String(page.number);
  return {
    lines: [
      line({ strong: `🎓 Lesson ${page.number + 1} of ${page.total}` }, ` · ${tree}`),
      big(asked(lesson.question)),
      line({ strong: 'Yes:' }, ` ${named(lesson.name)} (new)`),
      line({ strong: 'No:' }, ` ${named(lesson.rival)}`),
      small(personSpan(by), ' · ', { time: at }),
    ],
    controls: [
      [
        { action: { route: [APPROVE, id, place] }, label: 'Approve', tone: 'good' },
        { action: { route: [REJECT, id, place] }, label: 'Reject', tone: 'bad' },
      ],
      pageButtons(page, (number) => ({ route: [TURN, String(number)] })),
    ],
  };
}

async function showQueue(
  { responder, player, services }: InteractionContext,
  place: string | undefined,
  remark?: string,
): Promise<void> {
  const view = reviewView(await services.review.waiting(player.server), Number(place));
  await responder.show(remark ? headed(view, small(remark)) : view);
}

async function decide(
  context: InteractionContext,
  verdict: 'approve' | 'reject',
  [id = '', place]: string[],
): Promise<void> {
  const wasWaiting = await context.services.review[verdict](context.player.server, id);
  const done = verdict === 'approve' ? 'Approved: it is in the tree.' : 'Rejected.';
  await showQueue(context, place, wasWaiting ? done : 'That lesson had already been reviewed.');
}

export const review = {
  data: subcommand('review', 'Approve or reject the lessons that are waiting'),
  execute: (context) => showQueue(context, '0'),
  routes: {
    [TURN]: (context, [place]) => showQueue(context, place),
    [APPROVE]: (context, args) => decide(context, 'approve', args),
    [REJECT]: (context, args) => decide(context, 'reject', args),
  },
} satisfies Subcommand;
