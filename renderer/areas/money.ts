/** Invoices, payments and the till, as a clinic has them and as the network does. */
import type { MenuGroup, Screen } from '../app/screen.ts';
import { accounting } from '../features/accounting/screens.ts';
import { paymentMethods, stripeSettings } from '../features/cards/screens.ts';
import { doctorRates } from '../features/doctor-rates/screens.ts';
import { invoice, invoices } from '../features/invoices/screens.ts';
import { bill, monthlyRun, upcomingInvoices } from '../features/monthly-run/screens.ts';
import { billingSettings, payouts, report, reports } from '../features/payouts/screens.ts';
import { salesTax } from '../features/sales-tax/screens.ts';
import { cashUp, priceList, receipt, sales, till } from '../features/till/screens.ts';
import { transactionLog } from '../features/transactions/screens.ts';

const tillTabs: Screen[] = [till, sales, priceList, cashUp];

export const moneyMenu: MenuGroup = {
  title: 'Money',
  screens: [tillTabs, [invoices, upcomingInvoices, paymentMethods, doctorRates]],
};

export const moneyScreens: Screen[] = [invoice, bill, receipt];

export const networkMoneyMenu: MenuGroup = {
  title: 'Money',
  screens: [
    tillTabs,
    [invoices, monthlyRun, transactionLog],
    [payouts, reports, doctorRates],
    [billingSettings, stripeSettings, accounting, salesTax],
  ],
};

export const networkMoneyScreens: Screen[] = [invoice, bill, report, receipt];
