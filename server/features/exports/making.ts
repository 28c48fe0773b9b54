import { type DateRange, formatMonth } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';
import { partOf, type Watch } from '../../documents/feeding.ts';
import { safeName, zipped, type ZippedFile } from '../../documents/zip.ts';
import { readClinic } from '../clinics/clinics.ts';
import { exportRegister } from '../drugbook/register-export.ts';
import { filesOfInvoices } from '../invoices/exporting.ts';
import { filesOfInspectionPack } from './inspection-pack.ts';
import type { ExportRequest } from './requests.ts';
import { filesOfOrganization } from './whole-organization.ts';

interface Export {
  name: string;
  /** A zip is made as it is read. */
  bytes: Uint8Array | AsyncIterable<Uint8Array>;
}

async function* registersOf(
  services: Services,
  clinicIds: string[],
  range: DateRange,
  watch: Watch,
): AsyncGenerator<ZippedFile> {
  const db = services.database.read;
  for (const [index, id] of clinicIds.entries()) {
    const part = partOf(watch, index / clinicIds.length, (index + 1) / clinicIds.length);
    yield exportRegister({ db, services }, await readClinic(db, id), { range, format: 'pdf' }, part);
  }
}

/** The request's clinics were within its asker's reach, so the connection is not confined. */
export async function makeExport(services: Services, request: ExportRequest, watch: Watch): Promise<Export> {
  const db = services.database.read;
  if (request.kind === 'invoices')
    return {
      name: `${request.name}.zip`,
      bytes: zipped(filesOfInvoices(services, request.documentIds, watch), watch.signal),
    };
  if (request.kind === 'organization')
    return {
      name: `${request.name}.zip`,
      bytes: zipped(filesOfOrganization(services, request, watch), watch.signal),
    };

  const { clinicIds, range } = request;
  if (request.kind === 'registers')
    return {
      name: `Drug books ${formatMonth(range.from)}.zip`,
      bytes: zipped(registersOf(services, clinicIds, range, watch), watch.signal),
    };

  const clinic = await readClinic(db, clinicIds[0] ?? '');
  if (request.kind === 'register') return exportRegister({ db, services }, clinic, request, watch);
  return {
    name: `Inspection pack ${safeName(clinic.name)} ${range.from} to ${range.to}.zip`,
    bytes: zipped(filesOfInspectionPack(services, clinic, range, watch), watch.signal),
  };
}
