import distance from 'damerau-levenshtein';
import { foldForSearch } from '../values/text.ts';

const SHORTEST_CORRECTED = 3;
const SHORTEST_START = 4;
const SHORTEST_WITH_TWO_SLIPS = 8;
const MOST_GUESSES = 5;

/** Letters only: a number is never corrected, since 100 units are not a slip for 200. */
export function wordsOf(searchText: string): string[] {
  return searchText.match(/\p{L}{3,40}/gu) ?? [];
}

/** The known words that a typed one may be a slip for, nearest first. It may be only the start of one. */
function guessesFor(typed: string, known: readonly string[]): string[] {
  if (typed.length < SHORTEST_CORRECTED || !/^\p{L}{1,40}$/u.test(typed)) return [];
  const mostSlips = typed.length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
  const slipsFrom = (word: string): number => {
    const whole = Math.abs(word.length - typed.length) <= mostSlips ? distance(typed, word).steps : Infinity;
    const start =
      typed.length >= SHORTEST_START && word.length > typed.length
        ? distance(typed, word.slice(0, typed.length)).steps
        : Infinity;
    // A whole word is a better guess than the start of a longer one.
    return Math.min(whole, start + 0.5);
  };
  return known
    .map((word) => ({ word, slips: slipsFrom(word) }))
    .filter(({ slips }) => Math.floor(slips) <= mostSlips)
    .toSorted((one, other) => one.slips - other.slips || one.word.localeCompare(other.word, 'en'))
    .slice(0, MOST_GUESSES)
    .map(({ word }) => word);
}

const MOST_WORDS = 6;

interface Index {
  /** Whether anything that the searcher may see matches these words. */
  finds: (search: string) => Promise<boolean>;
  readWords: () => Promise<string[]>;
}

/** A search that finds something, in place of one that finds nothing. Null if it needs none, or there is none. */
export async function correctSearch(search: string, { finds, readWords }: Index): Promise<string | null> {
  // A space is often left out before a number, as in "aurelox100".
  const typed = foldForSearch(search)
    .split(/ |(?<=\p{L}{3})(?=\d)/u)
    .filter(Boolean);
  if (typed.length === 0 || typed.length > MOST_WORDS || (await finds(search))) return null;

  const known = await readWords();
  const corrected: string[] = [];
  for (const word of typed) {
    const choices = (await finds(word)) ? [word] : guessesFor(word, known);
    let chosen: string | undefined;
    for (const choice of choices)
      chosen ??= (await finds([...corrected, choice].join(' '))) ? choice : undefined;
    if (chosen === undefined) return null;
    corrected.push(chosen);
  }
  return corrected.join(' ');
}
