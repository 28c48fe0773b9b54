import { firstPart } from '../../support/recordings.ts';

const nothing = () => ({});
const from =
  (choose) =>
  ({ shared }) =>
    choose(shared.integrations);
const byWebhook = from(({ webhookId }) => ({ id: webhookId }));
const byRecording = from(({ recordingId }) => ({ id: recordingId }));
const bySite = from(({ site }) => ({ id: site.id }));
const withDsn = from(({ dsn }) => ({ dsn }));

/** These take only ids of the network's own records. */
const BY_ID = {
  getWebhook: byWebhook,
  updateWebhook: from(({ webhook, webhookId }) => ({ ...webhook, id: webhookId, version: 1 })),
  deleteWebhook: byWebhook,
  testWebhook: byWebhook,
  retryDelivery: from(({ deliveryId }) => ({ id: deliveryId })),
  getRecording: byRecording,
  deleteRecording: byRecording,
  replaceEmbedKey: bySite,
  removeEmbedSite: bySite,
};

export const ONLY_INTEGRATION_IDS = Object.keys(BY_ID);

export const INTEGRATION_EXAMPLES = {
  ...BY_ID,
  listWebhooks: nothing,
  createWebhook: from(({ webhook }) => webhook),
  listDeliveries: nothing,

  getSentry: nothing,
  saveSentry: withDsn,
  removeSentry: nothing,
  testSentry: withDsn,
  reportFault: () => ({
    kind: 'TypeError',
    code: '',
    frames: [],
    route: '',
    source: 'page',
    version: '1.0.0',
  }),

  getRecordingPlan: nothing,
  saveRecordingPart: () => firstPart(),
  listRecordings: nothing,
  deleteAllRecordings: nothing,
  getHeatMap: nothing,

  listEmbedSites: nothing,
  addEmbedSite: ({ own }) => ({
    name: 'Intranet',
    origin: 'https://intranet.test',
    organization: { id: own.organizationId },
  }),
  mintEmbedSecret: from(({ site, ownerEmail }) => ({ siteKey: site.siteKey, email: ownerEmail })),
};
