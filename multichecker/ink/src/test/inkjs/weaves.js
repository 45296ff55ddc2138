// Random stories in which choices, threads, tunnels, functions, glue and tags meet each other.
import { dice } from './dice.js';

const KNOTS = ['hall', 'yard', 'cellar'];
const WORDS = ['oak', 'ash and elm', 'yew,', 'fir.', 'é', 'pine  cone'];

const DECLARATIONS = `
LIST Tool = axe, (saw), rope, lamp
VAR gold = 200
VAR oil = 0.5
VAR lit = false
VAR title = "guest"
VAR onward = -> yard
EXTERNAL tell_game(value)
-> hall
=== function add(ref total, amount)
~ total += amount
=== function twice(value)
~ return value * 2
=== function since_yard()
~ return TURNS_SINCE(-> yard)
`;

export function weave(seed) {
  const { below, pick } = dice(seed);
  const some = (most, make, glue = '\n') => Array.from({ length: 1 + below(most) }, make).join(glue);
  const maybe = (odds, make) => (below(odds) === 0 ? make() : '');
  const word = () => pick(WORDS);

  const condition = () => pick([
    'lit', 'not lit', 'gold == 200', 'gold % 2 == 0', 'oil > 0.7', 'Tool ? rope', 'title == "guest"',
    pick(KNOTS), `${pick(KNOTS)} > 2`, 'since_yard() > 1', 'RANDOM(1, 3) > 1',
    'CHOICE_COUNT() < 2', 'TURNS() > 3',
  ]);
  const piece = (depth, speaks) => pick([
    word,
    word,
    () => `{${pick(['gold', 'oil', 'lit', 'title', 'Tool', 'twice(oil)', 'RANDOM(-5, 5)'])}}`,
    () => (depth > 0 ? `{${condition()}: ${text(depth - 1, speaks)}|${maybe(2, word)}}` : word()),
    () => (depth > 0 ? `{${pick(['', '&', '!', '~'])}${word()}|${text(depth - 1, speaks)}|}` : word()),
    () => (speaks ? `{speak_${below(2)}()}` : word()),
  ])();
  const text = (depth, speaks) => some(3, () => piece(depth, speaks), pick([' ', '']));
  const tags = () => some(2, () => `# ${pick(['mood', 'speaker:', ''])} ${text(1, false)}`, ' ');
  const line = speaks => `${maybe(6, () => '<> ')}${text(2, speaks)}${maybe(6, () => ' <>')}`;

  const statement = calls => pick([
    () => line(true),
    () => `${line(true)} ${tags()}`,
    tags,
    () => `~ ${pick([
      'gold += 1', 'add(gold, -3)', 'oil = oil * 1.5', 'lit = not lit', 'title = "{~sir|madam} {gold}"',
      'Tool += LIST_RANDOM(LIST_ALL(Tool))', 'Tool -= LIST_MIN(Tool)', 'Tool = LIST_INVERT(Tool)',
      'tell_game(gold)', 'speak_0()', `onward = -> ${pick(KNOTS)}`,
    ])}`,
    () => `{\n- ${condition()}:\n${line(true)}\n- else:\n${line(true)}\n}`,
    () => `{${pick(['stopping', 'cycle', 'shuffle', 'shuffle once'])}:\n- ${line(true)}\n- ${line(true)}\n}`,
    () => (calls ? `-> tunnel(${below(9)}) ->` : line(true)),
  ])();
  const statements = calls => some(3, () => statement(calls));

  const label = () => `${word()} ${text(1, false)}`;
  const choice = (level, calls, ending) => [
    `${pick(['*', '+']).repeat(level)} ${maybe(2, () => `{${condition()}}`)} ${pick([
      () => `${label()} ${maybe(3, tags)}`,
      () => `[${label()} ${maybe(3, tags)}] ${maybe(3, tags)}`,
      () => `${label()} ${maybe(3, tags)}[${label()} ${maybe(3, tags)}] ${label()} ${maybe(3, tags)}`,
    ])()}`,
    statements(calls),
    level === 1 ? maybe(4, () => choices(2, calls)) : '',
    ending,
  ].join('\n');
  const choices = (level, calls) => [
    some(3, () => choice(level, calls, '')),
    `${'+'.repeat(level)} ${pick(['->', '[go on]'])}`,
    word(),
    `${'-'.repeat(level)} ${maybe(2, label)}`,
  ].join('\n');

  const knot = name => [
    `=== ${name}`,
    statements(true),
    maybe(2, () => `<- topics(-> ${pick(KNOTS)})`),
    maybe(3, () => `{${condition()}:\n+ [${label()}] -> ${pick(KNOTS)}\n}`),
    choices(1, true),
    `${word()} {TURNS() > 12: -> END}`,
    `-> ${pick([...KNOTS, 'onward'])}`,
  ].join('\n');

  const source = [
    DECLARATIONS,
    ...KNOTS.map(knot),
    `=== tunnel(depth)\n${statements(false)}\n${maybe(2, () => choices(1, false))}\n{depth}\n->->`,
    `=== topics(-> back)\n${maybe(2, () => statements(false))}\n${some(2, () => choice(1, false, '-> back'))}`,
    ...[0, 1].map(index => `=== function speak_${index}()\n${some(2, () => line(false))}`),
  ].join('\n');
  return { name: `weave ${seed}`, knots: [], source, seeds: 2 };
}
