/** What each variable of a message stands for, with a value for previews and tests. */
import type { VariableName } from './templates.ts';

export interface Variable {
  about: string;
  sample: string;
  /** Free text could name a patient, so it stays inside the app. A link must stand on a line of its own. */
  kind: 'fact' | 'freeText' | 'link';
}

export const fact = (about: string, sample: string): Variable => ({ about, sample, kind: 'fact' });
const freeText = (about: string, sample: string): Variable => ({ about, sample, kind: 'freeText' });
export const link = (about: string): Variable => ({
  about,
  sample: 'https://example.com/link',
  kind: 'link',
});

/** A message's guide can give one of these a narrower meaning. */
export const VARIABLES: Record<VariableName, Variable> = {
  addedBy: fact('Who added them', 'Clara Wynn'),
  address: fact("The clinic's delivery address", '8 The Corso\nManly NSW 2095'),
  adjustment: fact('The adjustment note and its number', 'Adjustment note ADJ-000012'),
  amount: fact('The amount', '$330.00'),
  answer: freeText('The answer, as it was typed', 'It is back in stock on Monday.'),
  applicant: fact('The business or person that applied', 'Reef Skin'),
  approveLink: link('The single-use link that approves'),
  batch: fact('The batch number', 'K4471'),
  change: fact('What changed', 'Set the doctor rate of Seaview Clinic to $25.00'),
  changedBy: fact('Who changed it', 'Clara Wynn'),
  clinic: fact("The clinic's name", 'Seaview Clinic'),
  contact: fact('How to reach the clinic', 'Seaview Clinic, 02 5550 0142'),
  credential: fact('Which credential', 'insurance (Indemnity cover)'),
  credit: fact('What has been credited, if anything', 'Since then, $110.00 of it has been credited.'),
  decision: fact('Approved or rejected', 'approved'),
  details: freeText('What the reviewer asks for or found', 'Retake the photo of the fridge log.'),
  doctor: fact("The doctor's name", 'Omar Haddad'),
  dueOn: fact('When payment is due', '16th March 2026'),
  duty: fact('The duty', 'Medical director'),
  email: fact('Their email address', 'nina@example.com'),
  ending: fact('The last digits of the account', '678'),
  firstName: fact("The reader's first name", 'Maya'),
  franchise: fact("The franchise's name", 'Coastline Group'),
  from: fact('The clinic that sends it', 'Seaview Clinic'),
  instructions: freeText('What the clinic must do', 'Set it aside for collection.'),
  invitedBy: fact('Who invites them', 'Clara Wynn'),
  invoice: fact('The invoice number', 'INV-000042'),
  kind: fact('How serious the event is', 'Mild adverse event'),
  life: fact('How long the link works', '7 days'),
  lines: fact('The items, one on each line', '2 x Recovery Balm\n1 x Cannulas 25G'),
  link: link('A link to the page. Empty until a public address is set'),
  message: freeText('What they wrote', 'When is the next delivery?'),
  method: fact('The card or account', 'Visa ending in 4242'),
  missed: fact('The doctor who did not answer', 'Ines Duarte'),
  month: fact('The month', 'March 2026'),
  network: fact("The network's name", 'The network'),
  note: freeText('The note, if one was written', 'Leave it at reception.'),
  notes: freeText("The doctor's notes, if any", 'Order the rest next month.'),
  number: fact('The invoice number', 'INV-000042'),
  organization: fact("The organisation's name", 'Seaview Aesthetics'),
  outcome: fact('What came of it', 'Order ORD-000108 is placed.'),
  period: fact('The period that is checked', 'March 2026'),
  person: fact('Who asked, wrote or acted', 'Nina Okoye'),
  place: fact('The clinic or organisation', 'Seaview Clinic'),
  practitioner: fact('Who they are booked with', 'Nina Okoye'),
  problem: freeText('Why it failed, in the words of the bank or Stripe', 'The card has expired.'),
  product: fact("The product's name", 'Recovery Balm'),
  reason: freeText('The reason, as it was typed', 'The details did not match our records.'),
  rejectLink: link('The single-use link that rejects'),
  role: fact('Their role', 'Nurse'),
  shipments: fact('What is on its way, with any tracking', '2 x Recovery Balm\nTracking: 7XK20391'),
  standing: fact('Where payment stands', 'The invoice is paid in full.'),
  status: fact('How far it has come', 'dispensed'),
  stock: fact('The quantity and product', '100 units of Aurelox 100'),
  subject: freeText('Their subject', 'A late order'),
  supplier: fact("The supplier's name", 'Tern Pharma'),
  time: fact("The day and time, on the clinic's clock", '16th March 2026 at 2:30 pm'),
  title: fact('The kind of receipt', 'Tax invoice'),
  to: fact('The clinic that receives it', 'Hilltop Clinic'),
  total: fact('The total', '$1,240.00'),
  when: fact('When it is or was due', 'is due on 7th April 2026'),
};
