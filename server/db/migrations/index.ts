import type { Migration } from '../migration.ts';
import { accounts } from './001-accounts.ts';
import { platform } from './002-platform.ts';
import { shop } from './003-shop.ts';
import { drugBook } from './004-drug-book.ts';
import { services } from './005-services.ts';
import { network } from './006-network.ts';
import { waysIn } from './007-ways-in.ts';
import { catalogue } from './008-catalogue.ts';
import { offers } from './009-offers.ts';
import { ordering } from './010-ordering.ts';
import { stock } from './011-stock.ts';
import { compliance } from './012-compliance.ts';
import { clinicalCatalogue } from './013-clinical-catalogue.ts';
import { treatments } from './014-treatments.ts';
import { devices } from './015-devices.ts';
import { billing } from './016-billing.ts';
import { cards } from './017-cards.ts';
import { till } from './018-till.ts';
import { accounting } from './019-accounting.ts';
import { insights } from './020-insights.ts';
import { messages } from './021-messages.ts';
import { integrations } from './022-integrations.ts';
import { content } from './023-content.ts';
import { backups } from './024-backups.ts';
import { speed } from './025-speed.ts';
import { nodes } from './026-nodes.ts';
import { firstSteps } from './027-first-steps.ts';

/** Forward only. Once released, a migration is never edited: add the next one. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-platform': platform,
  '003-shop': shop,
  '004-drug-book': drugBook,
  '005-services': services,
  '006-network': network,
  '007-ways-in': waysIn,
  '008-catalogue': catalogue,
  '009-offers': offers,
  '010-ordering': ordering,
  '011-stock': stock,
  '012-compliance': compliance,
  '013-clinical-catalogue': clinicalCatalogue,
  '014-treatments': treatments,
  '015-devices': devices,
  '016-billing': billing,
  '017-cards': cards,
  '018-till': till,
  '019-accounting': accounting,
  '020-insights': insights,
  '021-messages': messages,
  '022-integrations': integrations,
  '023-content': content,
  '024-backups': backups,
  '025-speed': speed,
  '026-nodes': nodes,
  '027-first-steps': firstSteps,
};
