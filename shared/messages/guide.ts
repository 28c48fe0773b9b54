/** What an editor is told about a message, and what they may not take from it. */
import { z } from 'zod';
import type { NamesOf, Template } from './templates.ts';
import { fact, type Variable } from './variables.ts';

export const MessageGroup = z.enum(['accounts', 'people', 'orders', 'money', 'patients', 'stock']);
export type MessageGroup = z.infer<typeof MessageGroup>;

export const GROUP_LABELS: Record<MessageGroup, string> = {
  accounts: 'Signing in and joining',
  people: 'People and clinics',
  orders: 'Orders and the shop',
  money: 'Money',
  patients: 'Patients and scripts',
  stock: 'Stock and compliance',
};

export interface Guide<Name extends string = string> {
  title: string;
  /** Who gets it. */
  to: string;
  group: MessageGroup;
  /** The variables that it is useless without. */
  needs?: readonly Name[];
  /** Variables that mean something narrower here. */
  own?: Partial<Record<Name, Variable>>;
  /** It carries a single-use link or warns of a takeover, so other words could steal the one or hide the other. */
  isGuarded?: true;
}

export type Guides<Templates extends Record<string, Template>> = {
  [Name in keyof Templates]: Guide<NamesOf<Templates[Name]>>;
};

export const OF_ORDER = { number: fact('The order number', 'ORD-000108') };
export const OF_REQUEST = { number: fact('The request number', 'REQ-000031') };
export const OF_REVIEW = { outcome: fact('What the reviewer decided', 'is approved') };
export const OF_CREDENTIAL = {
  person: fact('Whose credential it is', 'Nina Okoye'),
  when: fact('When it expires or expired', 'expires on 30th April 2026'),
};

export const ACCOUNT_HOLDERS = "The clinic's owners and account holders";
export const BOOK_KEEPERS = "The clinic's owners, and staff who keep its drug book";
export const DOCTORS_TOLD = "The prescriber, or else the clinic's doctors";
export const PRACTITIONER_AND_OWNERS = 'The practitioner and their owners';
