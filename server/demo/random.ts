import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const FIRST_NAMES =
  'Amelia Bianca Chloé Dana Esther Freya Grace Hana Isla Jasmine Kiri Leila Mei Nadia Olive Paloma Quinn Rosa Sienna Thuy Uma Vera Willow Yasmin Zoë Adam Ben Dev Luca Marcus'.split(
    ' ',
  );
const LAST_NAMES =
  "Abbott Baptiste Chen Dalton Eriksen Fraser Gupta Holloway Ibrahim Jovanović Kowalski Lindqvist Moreau Nguyễn O'Shea Papadakis Quill Rossi Sutherland Tanaka Underwood Vasquez Whitford Yilmaz Zhou".split(
    ' ',
  );

export interface Random {
  /** Both ends included. */
  between(min: number, max: number): number;
  pick<Choice>(choices: readonly Choice[]): Choice;
  name(): { firstName: string; lastName: string };
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  const between = (min: number, max: number): number => uniformInt(generator, min, max);
  function pick<Choice>(choices: readonly Choice[]): Choice {
    const choice = choices[between(0, choices.length - 1)];
    if (choice === undefined) throw new RangeError('There is nothing to pick from.');
    return choice;
  }
  return { between, pick, name: () => ({ firstName: pick(FIRST_NAMES), lastName: pick(LAST_NAMES) }) };
}
