/** The default words of every message that the product sends. A sender must give each {{variable}}. */
import { BILLING_MAIL, BILLING_NOTIFICATIONS } from './billing-templates.ts';
import { CARD_MAIL, CARD_NOTIFICATIONS } from './card-templates.ts';
import { TILL_MAIL } from './till-templates.ts';

export interface Template {
  subject: string;
  body: string;
}

export const MAIL_TEMPLATES = {
  ...BILLING_MAIL,
  ...CARD_MAIL,
  ...TILL_MAIL,
  setPassword: {
    subject: 'Your {{network}} account is ready',
    body: 'Hello {{firstName}},\n\n{{addedBy}} has made you an account. Choose your password to begin. The link works once, for {{life}}.\n\n{{link}}',
  },
  resetPassword: {
    subject: 'Reset your {{network}} password',
    body: 'Hello {{firstName}},\n\nChoose a new password here. The link works once, for {{life}}.\n\n{{link}}\n\nIf you were not expecting this, ignore it: your password has not changed.',
  },
  verifyEmail: {
    subject: 'Confirm your email address',
    body: 'Hello {{firstName}},\n\nConfirm that this address is yours. The link works once, for {{life}}.\n\n{{link}}\n\nIf you did not ask for this, ignore it.',
  },
  alreadyRegistered: {
    subject: 'This address is already known to {{network}}',
    body: 'Someone tried to register with this address, which already has an account or an application.\n\nIf that was you, sign in, or choose "Forgot your password?" on the sign-in page. If not, nothing has changed.',
  },
  emailChanged: {
    subject: 'Your sign-in address has changed',
    body: 'Hello {{firstName}},\n\nYou now sign in with {{email}}. If you did not expect this, tell {{network}} at once.',
  },
  invitation: {
    subject: '{{invitedBy}} invites you to join {{place}}',
    body: 'Hello {{firstName}},\n\n{{invitedBy}} invites you to join {{place}}. Your role: {{role}}.\n\nThe link works once, for {{life}}.\n\n{{link}}',
  },
  appointmentReminder: {
    subject: 'Your appointment at {{clinic}}',
    body: 'Hello {{firstName}},\n\nYou are booked with {{practitioner}} on {{time}}.\n\n{{contact}}\n\nIf you cannot come, please tell us as soon as you can.',
  },
  appointmentCancelled: {
    subject: 'Your appointment at {{clinic}} is cancelled',
    body: 'Hello {{firstName}},\n\nYour appointment on {{time}} will not go ahead. Contact us about another time.\n\n{{contact}}',
  },
  aftercare: {
    subject: 'Your aftercare from {{clinic}}',
    body: 'Hello {{firstName}},\n\nYour aftercare advice is attached. Please read it today: it says what to expect, and when to get help.\n\n{{contact}}',
  },
  adverseEvent: {
    subject: '{{kind}} at {{clinic}}',
    body: '{{person}} has recorded an adverse event after a treatment. Read it now, under the bell in the app.\n\n{{link}}',
  },
  roleAdded: {
    subject: 'You have a new workspace',
    body: 'Hello {{firstName}},\n\n{{addedBy}} has given you another role: {{role}}. Sign in as usual, and choose "Switch workspace" under your name.',
  },
  onboarding: {
    subject: 'Set up your business with {{network}}',
    body: 'Hello {{firstName}},\n\nSetting up takes three short steps. You can stop and come back with this same link for {{life}}.\n\n{{link}}',
  },
  applicationApproved: {
    subject: 'Welcome to {{network}}',
    body: 'Hello {{firstName}},\n\nYour account is ready. Sign in with the password that you chose.\n\n{{link}}',
  },
  applicationRejected: {
    subject: 'Your application to {{network}}',
    body: 'Hello {{firstName}},\n\nWe could not accept your application.\n\nReason: {{reason}}',
  },
  associationRequest: {
    subject: '{{franchise}} asks your clinic to join it',
    body: '{{franchise}} asks for one of your clinics to become part of its franchise.\n\nSign in and open the notice board to accept or decline. Nothing changes until you accept.\n\n{{link}}',
  },
  bankAccountChanged: {
    subject: 'The bank account of {{clinic}} has changed',
    body: '{{changedBy}} changed the bank account of {{clinic}} to the one ending in {{ending}}.\n\nIf you did not expect this, tell {{network}} at once.',
  },
  credentialLapsing: {
    subject: '{{person}}: {{credential}} {{when}}',
    body: 'The {{credential}} of {{person}} {{when}}.\n\nOnce it is renewed, enter the new date and document under "My credentials".',
  },
  contactRequest: {
    subject: '{{person}} of {{organization}}: {{subject}}',
    body: '{{message}}\n\nReply to {{person}} at {{email}}.',
  },
  orderPlaced: {
    subject: 'Your order {{number}} is placed',
    body: 'Thank you for your order for {{clinic}}.\n\n{{lines}}\n\nInvoice {{invoice}} for {{total}} is due on {{dueOn}}.\n\nDeliver to:\n{{clinic}}\n{{address}}\n\n{{link}}',
  },
  orderForSupplier: {
    subject: 'New order {{number}} for {{clinic}}',
    body: 'Please send:\n\n{{lines}}\n\nDeliver to:\n{{clinic}}\n{{address}}\n\n{{note}}',
  },
  orderInvoice: {
    subject: 'Invoice {{invoice}} for order {{number}}',
    body: 'Invoice {{invoice}} for {{clinic}} is attached. It is for {{total}}, due on {{dueOn}}.\n\n{{credit}}\n\n{{link}}',
  },
  orderShipped: {
    subject: 'Your order {{number}} is on its way',
    body: 'On its way to {{clinic}}:\n\n{{shipments}}\n\nWhen it arrives, open the order to receive it.\n\n{{link}}',
  },
  orderCancelled: {
    subject: 'Cancelled from order {{number}}',
    body: '{{person}} cancelled these for {{clinic}}:\n\n{{lines}}\n\nReason: {{reason}}\n\n{{adjustment}} takes {{amount}} off invoice {{invoice}}, and is attached.\n\n{{link}}',
  },
  cancelledForSupplier: {
    subject: 'Cancelled: order {{number}} for {{clinic}}',
    body: 'Please do not send:\n\n{{lines}}',
  },
  approvalRequest: {
    subject: '{{person}} asks you to approve an order for {{clinic}}',
    body: 'Hello {{firstName}},\n\n{{person}} would like to order these for {{clinic}}, for {{total}}:\n\n{{lines}}\n\nEach link shows the request and asks you to confirm. You can decide once, within {{life}}, or at any time in the app.\n\nTo approve:\n{{approveLink}}\n\nTo reject:\n{{rejectLink}}',
  },
  approvalDecided: {
    subject: '{{doctor}} has {{decision}} request {{number}}',
    body: '{{doctor}} has {{decision}} your request for {{clinic}}. {{outcome}}\n\n{{notes}}\n\n{{link}}',
  },
  productEnquiry: {
    subject: '{{clinic}} asks about {{product}}',
    body: '{{message}}\n\nFrom {{person}}, {{email}}. Answer it under Enquiries.',
  },
  enquiryAnswered: {
    subject: 'About {{product}}',
    body: '{{answer}}\n\n{{person}}, {{network}}\n\nYou asked:\n{{message}}',
  },
  recall: {
    subject: 'Recall: {{product}}, batch {{batch}}',
    body: '{{clinic}} has had batch {{batch}} of {{product}}, which is recalled. It is frozen in your drug book. Do not use it.\n\nWhy:\n{{reason}}\n\nWhat to do:\n{{instructions}}\n\nOpen Recalls to see your stock and patients, and to answer.\n\n{{link}}',
  },
  recallWithdrawn: {
    subject: 'Recall withdrawn: {{product}}, batch {{batch}}',
    body: 'Batch {{batch}} of {{product}} is no longer recalled at {{clinic}}.\n\n{{note}}\n\n{{link}}',
  },
  checkDue: {
    subject: '{{clinic}}: compliance for {{period}} {{when}}',
    body: 'The compliance check of {{clinic}} for {{period}} {{when}}.\n\nOpen Compliance to carry on. What you have done so far is saved.\n\n{{link}}',
  },
  reviewBooked: {
    subject: '{{clinic}}: compliance review on {{time}}',
    body: "{{person}} booked the review of {{clinic}} for {{time}}, on the clinic's clock. It replaces any earlier time.\n\n{{link}}",
  },
  checkReviewed: {
    subject: '{{clinic}}: compliance for {{period}} {{outcome}}',
    body: 'The compliance check of {{clinic}} for {{period}} {{outcome}}.\n\n{{details}}\n\n{{link}}',
  },
} as const satisfies Record<string, Template>;

/** Shown under the bell and by the operating system. None may name a patient: see `freeText` in variables.ts. */
export const NOTIFICATION_TEMPLATES = {
  ...BILLING_NOTIFICATIONS,
  ...CARD_NOTIFICATIONS,
  invitation: { subject: '{{place}} asks you to join', body: 'From {{invitedBy}}. Your role: {{role}}.' },
  invitationAnswered: { subject: '{{person}} has {{answer}} your invitation', body: '{{place}}' },
  applicationWaiting: {
    subject: '{{applicant}} has applied to join',
    body: 'Approve or reject the application.',
  },
  associationRequest: { subject: '{{franchise}} asks your clinic to join it', body: 'Accept or decline.' },
  associationChanged: { subject: '{{clinic}} has {{change}} {{franchise}}', body: 'By {{person}}.' },
  associationDeclined: {
    subject: 'Your request was declined',
    body: '{{email}} chose not to join {{franchise}}.',
  },
  clinicTransferred: {
    subject: '{{clinic}} now belongs to {{organization}}',
    body: 'Transferred by {{person}}.',
  },
  dutyAssigned: { subject: 'You have a new duty at {{clinic}}', body: '{{duty}}' },
  reviewWaiting: {
    subject: "{{person}}'s profile has changes to review",
    body: 'See them before and after.',
  },
  reviewApproved: { subject: 'Your profile changes were approved', body: 'They now apply.' },
  reviewRejected: { subject: 'Your profile changes were rejected', body: 'Reason: {{reason}}' },
  credentialLapsing: {
    subject: '{{person}}: {{credential}} {{when}}',
    body: 'Enter the renewal once it is done.',
  },
  contactUnassigned: {
    subject: '{{person}} of {{organization}} needs help',
    body: 'They have no account manager, so their message is yours to answer.',
  },
  approvalRequest: { subject: '{{person}} asks you to approve an order', body: '{{total}} for {{clinic}}.' },
  approvalDecided: { subject: '{{doctor}} has {{decision}} request {{number}}', body: '{{outcome}}' },
  agreementRecorded: {
    subject: '{{person}} recorded that you agreed to order {{number}}',
    body: 'For {{clinic}}. If you did not, have it cancelled at once.',
  },
  orderShipped: { subject: 'Order {{number}} is on its way', body: 'From {{supplier}}, to {{clinic}}.' },
  orderCancelled: { subject: 'Cancelled from order {{number}}', body: 'Reason: {{reason}}' },
  productEnquiry: { subject: '{{clinic}} asks about {{product}}', body: 'From {{person}}.' },
  enquiryAnswered: { subject: 'About {{product}}', body: '{{answer}}' },
  transferSent: { subject: '{{stock}} is on its way', body: 'From {{from}} to {{to}}.' },
  transferShort: {
    subject: 'Transfer {{number}} arrived short',
    body: '{{to}} received {{stock}}. {{note}}',
  },
  transferCancelled: { subject: 'Transfer {{number}} is cancelled', body: 'By {{from}}. {{note}}' },
  recall: { subject: 'Recall: {{product}}, batch {{batch}}', body: 'Do not use it at {{clinic}}.' },
  recallWithdrawn: { subject: 'Recall withdrawn: {{product}}, batch {{batch}}', body: '{{note}}' },
  recallTurnedUp: {
    subject: 'A recalled batch has turned up at {{clinic}}',
    body: '{{product}}, batch {{batch}}.',
  },
  recallAnswered: {
    subject: '{{clinic}} has answered a recall',
    body: '{{product}}, batch {{batch}}: {{answer}}.',
  },
  scriptRequested: {
    subject: '{{person}} asks for a script',
    body: '{{number}}, at {{clinic}}. The patient is waiting.',
  },
  scriptPassedOn: {
    subject: '{{number}} has gone to {{doctor}}',
    body: '{{missed}} did not answer in time.',
  },
  scriptUnanswered: {
    subject: 'No doctor has answered {{number}}',
    body: 'It stays in their queue. Phone one of them.',
  },
  scriptAnswered: { subject: '{{number}} is {{outcome}}', body: 'By {{person}}.' },
  adverseEvent: { subject: '{{kind}} at {{clinic}}', body: 'Recorded by {{person}}.' },
  dispenseRequested: { subject: '{{clinic}} asks for dispensing', body: 'Request {{number}}.' },
  dispenseMoved: { subject: 'Dispense request {{number}} is {{status}}', body: 'For {{clinic}}.' },
  checkDue: { subject: 'Compliance for {{period}} {{when}}', body: '{{clinic}}' },
  checkSubmitted: { subject: '{{clinic}} has submitted its compliance', body: 'For {{period}}.' },
  reviewBooked: { subject: '{{clinic}}: review on {{time}}', body: "On the clinic's clock. By {{person}}." },
  checkReviewed: { subject: 'Compliance for {{period}} {{outcome}}', body: '{{clinic}}' },
} as const satisfies Record<string, Template>;

type NamesIn<Text extends string> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

export type NamesOf<Written extends Template> = NamesIn<Written['subject'] | Written['body']>;

type ValueOf<Table> = Table[keyof Table];
export type VariableName = NamesOf<ValueOf<typeof MAIL_TEMPLATES> | ValueOf<typeof NOTIFICATION_TEMPLATES>>;

/** `network`, the operator's name, is filled in for every message. */
export type Variables<Written extends Template> = Record<Exclude<NamesOf<Written>, 'network'>, string>;

/** People read and write {{first name}} where the code has {{firstName}}. Both are understood. */
export const PLACEHOLDER = /\{\{[\w ]+\}\}/g;

export function spell(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export const placeholderOf = (name: string): string => `{{${spell(name)}}}`;

function nameOf(placeholder: string): string {
  return spell(placeholder.slice(2, -2))
    .trim()
    .replace(/ +(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function variablesIn(text: string): string[] {
  return text.match(PLACEHOLDER)?.map(nameOf) ?? [];
}

/** The same words, with each variable as people read it. */
export function spellVariables({ subject, body }: Template): Template {
  const respell = (text: string): string => text.replace(PLACEHOLDER, (each) => placeholderOf(nameOf(each)));
  return { subject: respell(subject), body: respell(body) };
}

/** Fills each variable once, so that a value which itself holds braces stays as it was typed. */
export function fillTemplate({ subject, body }: Template, values: Record<string, string>): Template {
  const given = new Map(Object.entries(values));
  const fill = (text: string): string =>
    text.replace(PLACEHOLDER, (each) => given.get(nameOf(each)) ?? '').trim();
  return { subject: fill(subject).replace(/\s+/g, ' '), body: fill(body) };
}
