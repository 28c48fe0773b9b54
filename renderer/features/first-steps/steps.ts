import type { FirstStep } from '#shared/first-steps/contract.ts';
import type { Screen } from '../../app/screen.ts';
import { backups } from '../backups/screens.ts';
import { setUpBook } from '../books/screens.ts';
import { products } from '../catalogue/screens.ts';
import { newClinic } from '../clinics/screens.ts';
import { forms } from '../consent/screens.ts';
import { doctorRates } from '../doctor-rates/screens.ts';
import { mailServer } from '../mail/screens.ts';
import { patients } from '../patients/screens.ts';
import { billingSettings } from '../payouts/screens.ts';
import { appUsers, doctors, staff } from '../people/screens.ts';
import { till } from '../till/screens.ts';

interface StepWords {
  title: string;
  detail: string;
  /** It leads to the first of these that this area has. */
  screens: Screen[];
  /** For a step that only a person can say is done. Any other can be skipped. */
  doneText?: string;
}

export const STEPS: Record<FirstStep, StepWords> = {
  backups: {
    title: 'Choose where backups go',
    detail: 'A folder on another drive. One is then made each day.',
    screens: [backups],
  },
  mail: {
    title: 'Add a mail server',
    detail: 'Until then no invitation, order, invoice or aftercare sheet is emailed.',
    screens: [mailServer],
  },
  shop: {
    title: 'Stock the shop',
    detail: "Import a supplier's price list, or add products one by one.",
    screens: [products],
  },
  clinic: {
    title: 'Add your clinic',
    detail: 'Staff, patients, the drug book and the till all belong to one.',
    screens: [newClinic],
  },
  team: {
    title: 'Add your team',
    detail: 'Doctors, nurses and the front desk each get a sign-in of their own.',
    screens: [staff.list, appUsers.list],
  },
  prescriber: {
    title: "Record your doctor's registration",
    detail: 'A doctor needs one to sign scripts. An outside prescriber also counts.',
    screens: [doctors.list, staff.list],
  },
  wording: {
    title: 'Have a doctor read the forms',
    detail: 'Consent, screening and aftercare come ready, in wording that no clinician has checked.',
    screens: [forms],
    doneText: 'Mark as read',
  },
  patients: {
    title: 'Bring in your patients',
    detail: 'Import a spreadsheet from your old system, or register the first.',
    screens: [patients],
  },
  drugBook: {
    title: 'Open the drug book',
    detail: 'Enter what is on the shelves today, batch by batch.',
    screens: [setUpBook],
  },
  till: {
    title: 'Price your treatments',
    detail: 'Switch on point of sale, and a finished treatment arrives there ready to pay.',
    screens: [till],
  },
  doctorRate: {
    title: 'Set what a script earns',
    detail: 'The clinic pays it at the end of the month, and its doctor receives it.',
    screens: [doctorRates],
  },
  payer: {
    title: 'Enter the account that pays doctors',
    detail: "Each payout's bank file needs it.",
    screens: [billingSettings],
  },
};
