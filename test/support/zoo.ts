/** The tree in the original Twenty Questions assignment, after its lesson. */
export const ZOO = `? animals of all types
#Q:Does it have feathers
#Q:Does it live in a barnyard
chicken
#Q:is it wise
owl
#Q:does it say "Nevermore!"
raven
#Q:does it gobble
turkey
eagle
#Q:Is it a mammal
#Q:does it have stripes
tiger
#Q:does it hop
kangaroo
elephant
gila monster
`;

export const ZOO_BEFORE_KANGAROO = ZOO.replace('#Q:does it hop\nkangaroo\n', '');

/** From the first question to giving up on the gila monster. */
export const TO_GIVE_UP = ['No', 'No', 'No'];

/** A balanced tree of numbered things. */
export function numberedTree(answers: number): string {
  const lines: string[] = [];
  const ranges: [number, number][] = [[0, answers]];
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    const [from, to] = range;
    const middle = (from + to) >> 1;
    if (to - from === 1) lines.push(`little thing ${from}`);
    else {
      lines.push(`#Q:Is its number below ${middle}`);
      ranges.push([middle, to], [from, middle]);
    }
  }
  return `${lines.join('\n')}\n`;
}
