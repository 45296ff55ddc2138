// Stories that put every operator and built-in function to every kind of value, one case a knot.
import { dice } from './dice.js';

const NUMBERS = [
  '0', '1', '2', '7', '200', '-1', '-7', '16777217', '2147483647', '-2147483648',
  '0.0', '2.0', '0.1', '1.5', '-2.5', '0.0001', '0.00000012', '123456789.25',
];
const OTHERS = [
  'true', 'false', 'no_text', 'word', 'digits', 'nothing()', 'place',
  'no_list', 'emptied', 'one', 'two', 'mixed',
];
const VALUES = [...NUMBERS, ...OTHERS];
const INFIX = [
  '+', '-', '*', '/', '%', '==', '!=', '<', '>', '<=', '>=', '&&', 'or', '?', '!?', '^',
];
const OF_TWO = ['MIN', 'MAX', 'RANDOM'];
const OF_ONE = [
  'FLOOR', 'CEILING', 'INT', 'FLOAT', 'Colour', 'SEED_RANDOM', 'LIST_MIN', 'LIST_MAX',
  'LIST_ALL', 'LIST_COUNT', 'LIST_VALUE', 'LIST_INVERT', 'LIST_RANDOM',
];

const DECLARATIONS = `
LIST Colour = red, green, blue = 7
LIST Size = small, large
VAR no_text = ""
VAR word = "ink 7"
VAR digits = "7"
VAR place = -> nowhere
VAR no_list = ()
LIST emptied = spent
VAR one = (green)
VAR two = (red, blue)
VAR mixed = (large, green, small)
-> END
=== nowhere
-> END
=== function nothing()
~ return
`;

/** Values go through temporaries, since the compiler works out or refuses some constants itself. */
function table(name, cases) {
  const knots = cases.map((_, index) => `case_${index}`);
  const bodies = cases.map(([expression, ...values], index) => [
    `=== ${knots[index]}`,
    ...values.map((value, at) => `~ temp ${'xyz'[at]} = ${value}`),
    `${[expression, ...values].join(' with ').replace(/[^\w. ]/g, '\\$&')} is {${expression}}.`,
    '-> END',
  ].join('\n'));
  return { name, knots, source: DECLARATIONS + bodies.join('\n'), seeds: 1 };
}

const pairs = (expression, values) => values.flatMap(x => values.map(y => [expression, x, y]));

export function tables() {
  const bounds = ['0', '2', '7', '-1', '1.5', 'no_list', 'one', 'two'];
  const lists = ['no_list', 'emptied', 'two', 'mixed', 'LIST_ALL(mixed)'];
  return [
    ...INFIX.map(sign => table(`operator ${sign}`, pairs(`x ${sign} y`, VALUES))),
    ...OF_TWO.map(name => table(name, pairs(`${name}(x, y)`, VALUES))),
    // JavaScript leaves the last digit of a power to each engine.
    { ...table('POW', pairs('POW(x, y)', VALUES)), tolerance: 1e-15 },
    ...OF_ONE.map(name => table(name, VALUES.map(x => [`${name}(x)`, x]))),
    ...['(-x)', '(not x)', 'x: yes|no'].map(form => table(form, VALUES.map(x => [form, x]))),
    table('LIST_RANGE', lists.flatMap(z => pairs('LIST_RANGE(z, x, y)', bounds).map(c => [...c, z]))),
  ];
}

/** Nested sums whose results are kept, so that whole and fractional numbers cross every save. */
export function arithmetic(seed) {
  const { below, pick } = dice(seed);
  const names = ['a', 'b', 'c', 'd'];
  const operand = depth => (depth === 0 || below(4) === 0 ? pick(below(3) ? NUMBERS : names) : pick([
    () => `(${operand(depth - 1)} ${pick(['+', '-', '*'])} ${operand(depth - 1)})`,
    () => `(${operand(depth - 1)} ${pick(['/', '%'])} ${pick(['2', '-3', '2.0', '0.3', '1000'])})`,
    () => `${pick(['MIN', 'MAX'])}(${operand(depth - 1)}, ${operand(depth - 1)})`,
    () => `${pick(['FLOOR', 'CEILING', 'INT', 'FLOAT'])}(${operand(depth - 1)})`,
  ])());
  const steps = Array.from({ length: 25 }, () => {
    const name = pick(names);
    const value = pick(NUMBERS);
    return `~ ${name} = MAX(MIN(${operand(3)}, huge), 0 - huge)
      {${name}} {${name} / 2} {${name} ${pick(['==', '!=', '<', '>='])} ${operand(1)}}
      ~ ${name} = ${below(3) ? name : value}
      {${name}:
      - ${value.replace(/^-/, '')}: The same.
      - else: Half of it is {${name} / 2}.
      }`;
  });
  const source = [
    ...names.map(name => `VAR ${name} = ${pick(NUMBERS)}`),
    '~ temp huge = 1000000007 * 1000000009 * 1000000021',
    ...steps,
  ].join('\n');
  return { name: `arithmetic ${seed}`, knots: [], source, seeds: 1 };
}
