/** The rules for words that someone writes for the product to send. */
import type { FieldErrors } from '../api/errors.ts';
import type { Message, MessageVariable } from './catalogue.ts';
import { fillTemplate, PLACEHOLDER, placeholderOf, type Template, variablesIn } from './templates.ts';

const FIELDS = ['subject', 'body'] as const;

/** Whatever a mail program would turn into a link: a scheme, a domain (and so an email address), or an IP address. */
const ADDRESS = /[a-z]:[/\\]{2}|\b(?:https?|mailto|tel):\S|[\p{L}\p{N}]\.\p{L}{2}|\d(?:\.\d+){3}|\\\\\w/iu;

function addressesIn(text: string): string[] {
  const isAddress = (word: string): boolean => {
    const seen = word
      .normalize('NFKC')
      .replaceAll('。', '.')
      .replace(/[\p{Cf}\p{M}]/gu, '');
    // A variable may turn out empty, or hold letters, and either can complete an address.
    return ['', 'xx'].some((value) => ADDRESS.test(seen.replace(PLACEHOLDER, value)));
  };
  return text.match(/(?:\{\{[\w ]+\}\}|[^ \t\r\n])+/g)?.filter(isAddress) ?? [];
}

/** For anyone but a super admin. An address that is in `approved` was put there by one, and may stay. */
export function addressProblems(fields: Record<string, string>, approved = ''): FieldErrors {
  const known = addressesIn(approved);
  return Object.fromEntries(
    Object.entries(fields).flatMap(([field, text]) => {
      const added = addressesIn(text).find((address) => !known.includes(address));
      const problem = `"${added}" reads as a web or email address, which only a super admin can add. Remove it, or put a space after the full stop.`;
      return added ? [[field, problem]] : [];
    }),
  );
}

function problemIn(
  text: string,
  isSubject: boolean,
  variables: readonly MessageVariable[],
): string | undefined {
  if (/[{}]/.test(text.replace(PLACEHOLDER, '')))
    return 'Write each variable between two pairs of braces, such as {{network}}, and use braces for nothing else.';

  for (const line of text.split('\n')) {
    for (const [written] of line.matchAll(PLACEHOLDER)) {
      const variable = variables.find(({ name }) => variablesIn(written).includes(name));
      if (!variable) return `This message has no ${written}. Choose one from its list of variables.`;
      if (variable.kind !== 'link') continue;
      if (isSubject) return `${written} is a link, so it belongs in the message.`;
      // Anything beside a link could break it, or wrap it in an address that leads elsewhere.
      if (line.trim() !== written) return `Put ${written} on a line of its own.`;
    }
  }
  return undefined;
}

export function wordingProblems(
  words: Template,
  { variables, standard }: Pick<Message, 'variables' | 'standard'>,
): FieldErrors {
  const problems: FieldErrors = {};
  for (const field of FIELDS) {
    const problem = problemIn(words[field], field === 'subject', variables);
    if (problem) problems[field] = problem;
  }
  const used = variablesIn(`${words.subject}\n${words.body}`);
  for (const { name } of variables.filter((each) => each.isNeeded && !used.includes(each.name))) {
    // It may stand in either. The blame goes to the one that it was most likely taken from.
    const field = variablesIn(standard.body).includes(name) ? 'body' : 'subject';
    problems[field] ??= `Keep ${placeholderOf(name)}, or the message is of no use to its reader.`;
  }
  return problems;
}

export const READ_INSIDE: Template = {
  subject: 'You have a new notification',
  body: 'Open it to read more.',
};

/** What the operating system may show of a notification. A part with anything but known facts in it is left out. */
export function wordsForSystem(
  words: Template,
  variables: readonly MessageVariable[],
  values: Record<string, string>,
): Template {
  const facts = variables.filter(({ kind }) => kind === 'fact').map(({ name }) => name);
  const safe = (field: keyof Template): string =>
    (variablesIn(words[field]).every((name) => facts.includes(name)) ? words : READ_INSIDE)[field];
  return fillTemplate({ subject: safe('subject'), body: safe('body') }, values);
}
