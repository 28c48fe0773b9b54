import { deliverDueEvents } from '#server/features/hubspot/delivery.ts';
import { addEmbedSite } from '#shared/embedding/contract.ts';
import { createWebhook, listDeliveries } from '#shared/hubspot/contract.ts';
import { getAgreement, acceptAgreement } from '#shared/profile/contract.ts';
import { listRecordings, saveRecordingPart } from '#shared/recordings/contract.ts';
import { addBusiness } from '../../support/builders.ts';
import { HubSpot } from '../../support/hubspot.ts';
import { firstPart, signInRecorded, switchRecording } from '../../support/recordings.ts';
import { Sentry } from '../../support/sentry.ts';

export async function addIntegrations(world) {
  const { admin } = world;
  const [hubspot, sentry] = await Promise.all([new HubSpot().start(), new Sentry().start()]);
  const webhook = { name: 'New clinics', event: 'clinic.added', url: hubspot.url };
  const { id: webhookId } = await admin.call(createWebhook, webhook);
  const { owner } = await addBusiness(world);
  hubspot.once(/^POST/, [400, { message: 'The workflow is off.' }]);
  await deliverDueEvents(world.server.services);

  const { agreement } = await owner.call(getAgreement);
  await owner.call(acceptAgreement, { agreementId: agreement.id, signedName: 'Olive' });
  await switchRecording((...call) => admin.call(...call), true);
  await (await signInRecorded(owner)).call(saveRecordingPart, firstPart());

  return {
    webhook,
    webhookId,
    deliveryId: (await admin.call(listDeliveries)).items[0].id,
    dsn: sentry.dsn,
    recordingId: (await admin.call(listRecordings)).items[0].id,
    site: await admin.call(addEmbedSite, {
      name: 'Portal',
      origin: 'https://portal.test',
      organization: null,
    }),
    ownerEmail: owner.user.email,
  };
}
