/** Each message with its guide and variables, as the editor and the senders look it up. */
import { z } from 'zod';
import type { Guide } from './guide.ts';
import { MAIL_GUIDES } from './mail-guides.ts';
import { NOTIFICATION_GUIDES } from './notification-guides.ts';
import { MAIL_TEMPLATES, NOTIFICATION_TEMPLATES, spell, type Template, variablesIn } from './templates.ts';
import { type Variable, VARIABLES } from './variables.ts';

export const Channel = z.enum(['mail', 'notification']);
export type Channel = z.infer<typeof Channel>;

export interface MessageVariable extends Variable {
  name: string;
  isNeeded: boolean;
}

export interface Message extends Pick<Guide, 'title' | 'to' | 'group'> {
  channel: Channel;
  name: string;
  /** Its name in an address. */
  id: string;
  isGuarded: boolean;
  standard: Template;
  variables: MessageVariable[];
}

function catalogue(
  channel: Channel,
  templates: Record<string, Template>,
  guides: Record<string, Guide>,
): Message[] {
  return Object.entries(guides).flatMap(([name, { needs = [], own, isGuarded = false, ...guide }]) => {
    const standard = templates[name];
    if (!standard) return [];
    const meanings: Partial<Record<string, Variable>> = { ...VARIABLES, ...own };
    const used = new Set(variablesIn(`${standard.subject} ${standard.body} {{network}}`));
    const variables = [...used].flatMap((each) => {
      const meaning = meanings[each];
      return meaning ? [{ ...meaning, name: each, isNeeded: needs.includes(each) }] : [];
    });
    return [
      { ...guide, channel, name, id: spell(name).replaceAll(' ', '-'), isGuarded, standard, variables },
    ];
  });
}

export const MESSAGE_CATALOGUE: Record<Channel, Message[]> = {
  mail: catalogue('mail', MAIL_TEMPLATES, MAIL_GUIDES),
  notification: catalogue('notification', NOTIFICATION_TEMPLATES, NOTIFICATION_GUIDES),
};

export function samplesOf(variables: readonly MessageVariable[]): Record<string, string> {
  return Object.fromEntries(variables.map(({ name, sample }) => [name, sample]));
}
