import { hash } from 'node:crypto';
import { newId } from '#server/db/database.ts';
import { batchKeyOf } from '#shared/drugbook/batch-label.ts';
import { encodeEntry, FIRST_PREVIOUS_HASH } from '#shared/drugbook/chain.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import { copierOf } from './copier.ts';

const EXPIRES_ON = '2099-12-31';
const RECEIVED = 10_000_000;
const NO_PATIENT = { patientId: null, patientName: '' };

/** Every clinic gets the same batch of a medicine in a month, so that a recall reaches them all. */
export const batchNumberOf = (productName, day) =>
  `${productName.slice(0, 3).toUpperCase()}${productName.length}-${day.slice(0, 7)}`;

/** One clinic's drug book, soundly chained. Entries must come in the order of their times. */
class Register {
  sequence = 0;
  hash = FIRST_PREVIOUS_HASH;
  balances = new Map();
  batches = new Map();

  constructor(add, clinicId) {
    this.add = add;
    this.clinicId = clinicId;
  }

  batchFor(medicine, at) {
    const batchNumber = batchNumberOf(medicine.productName, at);
    if (this.batches.has(batchNumber)) return this.batches.get(batchNumber);
    const earlier = this.batches
      .values()
      .find(({ productId, onHand }) => productId === medicine.productId && onHand > 0);
    if (earlier) this.post(earlier, at, { kind: 'discarded', quantity: -earlier.onHand, ...NO_PATIENT });
    const batch = { ...medicine, batchId: newId(), batchNumber, expiresOn: EXPIRES_ON, onHand: 0 };
    this.batches.set(batchNumber, batch);
    this.post(batch, at, { kind: 'opening', quantity: RECEIVED, ...NO_PATIENT });
    return batch;
  }

  post(batch, at, details) {
    const balance = (this.balances.get(batch.productId) ?? 0) + details.quantity;
    this.balances.set(batch.productId, balance);
    batch.onHand += details.quantity;
    this.recordedAt = at;
    const place = { clinicId: this.clinicId, sequence: ++this.sequence, occurredAt: at, recordedAt: at };
    const sums = { balance, batchBalance: batch.onHand, isWitnessWaived: false };
    this.add.entry({ movementId: newId(), ...batch, ...place, ...sums, ...details }, (entry) => {
      entry.hash = this.hash = hash('sha256', encodeEntry(entry, this.hash));
    });
  }

  close() {
    const { clinicId, sequence, recordedAt } = this;
    this.add.head({ clinicId, sequence, hash: this.hash, recordedAt });
    for (const batch of this.batches.values())
      this.add.batch({ ...batch, id: batch.batchId, clinicId, batchKey: batchKeyOf(batch.batchNumber) });
  }
}

/** Answers a function that gives a clinic its patients, and their visits. Each treatment line has its own entry. */
export function treatmentMaker(db, random, size, days) {
  const all = (query) => db.prepare(query).all();
  const add = {
    patient: copierOf(db, 'patients'),
    script: copierOf(db, 'scripts'),
    visit: copierOf(db, 'visits', "status = 'completed'"),
    point: copierOf(db, 'chart_points'),
    note: copierOf(db, 'visit_notes'),
    use: copierOf(db, 'script_uses'),
    posting: copierOf(db, 'visit_postings'),
    entry: copierOf(db, 'drug_entries', "kind = 'administered'"),
    batch: copierOf(db, 'batches', 'hold is null and patient_id is null'),
    head: copierOf(db, 'register_heads'),
  };
  const areas = all('select id from treatment_areas');
  const medicines = all(`select id as productId, name as productName, strength, unit from clinical_products
    where id in (select product_id from chart_points)`);

  function addPatient(clinicId, number, prescriberId) {
    const [name, place, scriptId] = [random.name(), number + random.between(0, 12), newId()];
    const [birthDate, phone] = [`${random.between(1950, 2005)}-05-17`, `04${random.between(1e7, 9e7)}`];
    const email = `${phone}@patient.test`;
    const { id: patientId } = add.patient({
      ...name,
      clinicId,
      birthDate,
      phone,
      email,
      gender: random.between(1, 6) === 1 ? 'male' : 'female',
      suburb: `Suburb ${place}`,
      postcode: String(2000 + place),
      searchText: searchTextOf(fullName(name), phone, birthDate, email, ''),
    });
    add.script({ id: scriptId, originalId: scriptId, number: scriptId, clinicId, patientId, prescriberId });
    return { patientId, patientName: fullName(name), scriptId };
  }

  function addVisit(register, { scriptId, ...patient }, practitionerId, day, lineCount) {
    const [{ clinicId }, at, movementId] = [register, `${day}T02:00:00.000Z`, newId()];
    const batch = register.batchFor(random.pick(medicines), at);
    const times = { startsAt: `${day}T01:30:00.000Z`, endsAt: at, treatedAt: at, treatedOn: day };
    const { id: visitId } = add.visit({ clinicId, ...patient, practitionerId, ...times, aftercare: null });
    const ofVisit = { clinicId, visitId, ...batch };
    add.use({ ...ofVisit, scriptId, originalId: scriptId, usedOn: day });
    add.posting({ clinicId, visitId, movementId });
    if (random.between(1, 10) > 1) add.note(ofVisit);
    const first = random.between(0, areas.length - 3);
    for (const [position, area] of areas.slice(first, first + lineCount).entries()) {
      const quantity = random.between(1, 8) * (batch.unit === 'mL' ? 250 : 5000);
      add.point({ ...ofVisit, position, areaId: area.id, quantity });
      register.post(batch, at, { movementId, ...patient, quantity: -quantity });
    }
  }

  return (clinicId, number, [doctor, ...nurses]) => {
    const patients = Array.from({ length: size.patients }, () => addPatient(clinicId, number, doctor));
    const register = new Register(add, clinicId);
    for (let given = 0; given < size.treatments;) {
      const lineCount = Math.min(random.between(1, 3), size.treatments - given);
      const day = days[Math.floor((given / size.treatments) * days.length)];
      addVisit(register, random.pick(patients), random.pick(nurses), day, lineCount);
      given += lineCount;
    }
    register.close();
  };
}
