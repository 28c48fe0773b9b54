/**
 * What a clinic's hash chain covers. Each entry's hash is the SHA-256 of this encoding, which includes
 * the hash before it. Never change a version's field list: add a version.
 */

export const FIRST_PREVIOUS_HASH = '0'.repeat(64);
export const CURRENT_HASH_VERSION = 1;

const VERSION_1_FIELDS = [
  'id',
  'clinicId',
  'sequence',
  'movementId',
  'kind',
  'occurredAt',
  'recordedAt',
  'productId',
  'productName',
  'strength',
  'unit',
  'batchId',
  'batchNumber',
  'expiresOn',
  'quantity',
  'balance',
  'batchBalance',
  'patientId',
  'patientName',
  'supplierName',
  'orderLineId',
  'reference',
  'prescriberName',
  'recordedById',
  'recordedByName',
  'witnessId',
  'witnessName',
  'isWitnessWaived',
  'note',
  'reversesId',
  'countId',
] as const;

export type ChainedEntry = Record<(typeof VERSION_1_FIELDS)[number], string | number | boolean | null>;

/** A JSON array, so that no value can run into the next and both databases give the same bytes. */
export function encodeEntry(entry: ChainedEntry, previousHash: string): string {
  return JSON.stringify([
    CURRENT_HASH_VERSION,
    previousHash,
    ...VERSION_1_FIELDS.map((field) => entry[field]),
  ]);
}
