import Sqlite from 'better-sqlite3';
import { seededRandom } from '#server/demo/random.ts';
import { addDays } from '#shared/values/dates.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import { copierOf } from './copier.ts';
import { orderMaker } from './orders.ts';
import { addProducts } from './products.ts';
import { treatmentMaker } from './treatments.ts';

const EACH_CLINIC = { patients: 400, treatments: 2000, orders: 200, products: 10 };
const ROLES = ['doctor', 'nurse', 'nurse', 'nurse'];
const STATES = ['NSW', 'VIC', 'QLD', 'WA', 'SA'];
const DAYS = 730;

/** A nurse of a generated clinic, as the part of their address that `demoLogin` takes. */
export const nurseAt = (number) => `staff.${number}.1`;

/** Adds clinics to a demo's database, each with the same two years of work. The rows are the demo's own, with new values. */
export function widenNetwork(file, clinicCount) {
  const db = new Sqlite(file);
  for (const pragma of [
    'journal_mode = off',
    'synchronous = off',
    'foreign_keys = off',
    'cache_size = -1000000',
  ])
    db.unsafeMode().pragma(pragma);
  const random = seededRandom(9);
  const today = new Date().toISOString().slice(0, 10);
  const days = Array.from({ length: DAYS }, (_, at) => addDays(today, at - DAYS));
  const addOrganization = copierOf(db, 'organizations');
  const addClinic = copierOf(db, 'clinics', 'not doctor_approval_flow_enabled');
  const addUser = copierOf(db, 'users', "email = 'nurse@demo.test'");
  const addPost = copierOf(db, 'memberships', "role = 'nurse'");
  const assign = copierOf(db, 'membership_clinics');
  const grant = copierOf(db, 'membership_permissions');
  const levels = db.prepare('select id from account_levels').all();

  function addStaff({ id: clinicId, organizationId }, number) {
    return ROLES.map((role, at) => {
      const [name, email] = [random.name(), `staff.${number}.${at}@demo.test`];
      const { id: userId } = addUser({ ...name, email, searchText: searchTextOf(fullName(name), email) });
      const post = addPost({ userId, role, organizationId: role === 'nurse' ? organizationId : null });
      assign({ membershipId: post.id, clinicId });
      for (const permission of role === 'nurse' ? ['Shop', 'Drug', 'Patients'] : [])
        grant({ membershipId: post.id, permission });
      return userId;
    });
  }

  db.transaction(() => {
    let organizationId;
    const clinics = Array.from({ length: clinicCount }, (_, number) => {
      const [name, group] = [`Clinic ${number}`, `Group ${number / 5}`];
      if (number % 5 === 0)
        organizationId = addOrganization({ name: group, searchText: searchTextOf(group) }).id;
      const place = { state: random.pick(STATES), suburb: `Suburb ${number}` };
      const accountLevelId = random.pick(levels).id;
      return addClinic({ organizationId, name, ...place, accountLevelId, searchText: searchTextOf(name) });
    });
    addProducts(
      db,
      random,
      clinicCount * EACH_CLINIC.products,
      clinics.map(({ id }) => id),
    );

    const [addTreatments, addOrder] = [treatmentMaker(db, random, EACH_CLINIC, days), orderMaker(db, random)];
    for (const [number, clinic] of clinics.entries()) {
      addTreatments(clinic.id, number, addStaff(clinic, number));
      for (let count = 0; count < EACH_CLINIC.orders; count++) addOrder(clinic, random.pick(days));
    }
  })();
  // A network that had grown over two years would have been analysed as it went.
  db.exec("update jobs set due_at = last_run_at where name = 'statistics'");
  db.pragma('journal_mode = wal');
  db.close();
}
