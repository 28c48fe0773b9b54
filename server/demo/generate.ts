import { DURATION } from '#shared/constants.ts';
import { addMilliseconds, dateIn } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import type { Person, Services } from '../context.ts';
import type { Db } from '../db/database.ts';
import { hashPassword } from '../features/auth/passwords.ts';
import { warnOfLapses } from '../features/credentials/warnings.ts';
import { found } from '../refusal.ts';
import { DEMO_PASSWORD, demoEmail } from './accounts.ts';
import { furnishAdministration } from './administration.ts';
import { playBilling } from './billing.ts';
import { Casebook } from './casebook.ts';
import { stockShop } from './catalogue.ts';
import { playClinicDay } from './clinic-day.ts';
import { beginChecking, playOpenPeriod } from './compliance.ts';
import { publishContent } from './content.ts';
import { pairDevices } from './devices.ts';
import { HISTORY_DAYS, playHistory } from './history.ts';
import { furnishMessages } from './messages.ts';
import { draftWebhooks } from './integrations.ts';
import { foundNetwork } from './network.ts';
import { addOpeningOffer } from './offers.ts';
import { seededRandom } from './random.ts';
import { furnishShop } from './shop.ts';
import { furnishStock } from './stock.ts';
import { openTills } from './till.ts';

const SEED = 20_240_611;
/** The demo's westernmost clinics are the last to start a day, so this day has begun for all of them. */
const LATEST_TIME_ZONE = 'Australia/Perth';

async function readReviewer(tx: Db): Promise<Person> {
  const user = await tx
    .selectFrom('users')
    .selectAll()
    .where('email', '=', demoEmail('super-admin'))
    .executeTakeFirstOrThrow();
  return { id: user.id, name: fullName(user) };
}

/** Fills an empty database with an invented network. The same seed gives the same story, ending today. */
export async function generateDemo(services: Services): Promise<void> {
  const { database, clock, secrets, files } = services;
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const founded = addMilliseconds(clock(), -(HISTORY_DAYS + 7) * DURATION.day);
  const drawn = new Map<string, Uint8Array>();

  await database.transact(async (tx) => {
    const random = seededRandom(SEED);
    const clinics = await foundNetwork({ root: tx, random, passwordHash, now: founded });
    const products = await stockShop({ tx, now: founded });
    const today = dateIn(clock(), LATEST_TIME_ZONE);
    const openingOffer = await addOpeningOffer({ tx, now: founded });
    const reviewing = { reviewer: await readReviewer(tx), files: drawn };
    await beginChecking(tx, today);
    const casebook = await Casebook.open(tx, founded, found(clinics[0], 'clinic').organizationId);
    await playHistory({ tx, random, products, openingOffer, reviewing, casebook }, clinics, today);
    await furnishAdministration({ root: tx, random, passwordHash, now: clock() }, secrets, clinics);
    await furnishShop({ tx, now: clock(), today, products, clinics });
    const justNow = addMilliseconds(clock(), -DURATION.minute);
    await playOpenPeriod(tx, justNow, clinics, reviewing);
    await furnishStock({ tx, now: justNow, today, clinics, reviewer: reviewing.reviewer });
    await furnishMessages({ root: tx, now: justNow, actor: reviewing.reviewer });
    await pairDevices({ tx, now: justNow }, clinics);
    await draftWebhooks({ tx, now: justNow });
    await playClinicDay({
      tx,
      now: justNow,
      casebook,
      clinics,
      pharmacist: reviewing.reviewer,
      files: drawn,
    });
    await playBilling({ tx, now: justNow, today, services, bookkeeper: reviewing.reviewer, clinics });
    await publishContent({ root: tx, now: justNow, today, author: reviewing.reviewer, files: drawn });
    await openTills({ tx, now: justNow }, clinics);
  });
  await Promise.all(Array.from(drawn, ([id, bytes]) => files.write(id, bytes)));
  await warnOfLapses({ database, clock });
}
