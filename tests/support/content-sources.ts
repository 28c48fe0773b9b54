/** Loopback stand-ins for Prismic's Content API and Eventbrite's, with their media hosts. Each page holds two records. */
import { LoopbackVendor } from './vendor.ts';

const PAGE_SIZE = 2;

class ContentVendor extends LoopbackVendor {
  /** Bytes by path. */
  files = {};

  serve(incoming, response) {
    const { pathname } = new URL(incoming.url, this.address);
    if (!this.files[pathname]) return super.serve(incoming, response);
    this.requests.push({ line: `GET ${pathname}` });
    return response.end(this.files[pathname]);
  }
}

export class Prismic extends ContentVendor {
  token = 'prismic-secret';
  documents = [];
  revision = 0;

  get account() {
    return { source: 'prismic', repository: 'marsh', token: this.token, address: this.address };
  }

  /** Publishes a document, or a new version of one. */
  publish(id, type, data, tags = []) {
    this.revision += 1;
    const dates = {
      first_publication_date: '2026-01-05T01:00:00+0000',
      last_publication_date: `2026-02-01T00:${String(this.revision).padStart(2, '0')}:00+0000`,
    };
    this.documents = [...this.documents.filter((each) => each.id !== id), { id, type, tags, data, ...dates }];
  }

  answer({ line, query }) {
    if (!line.startsWith('GET /api/v2')) return [404, {}];
    if (query.access_token !== this.token) return [401, { error: 'Invalid access token' }];
    const master = `master-${this.revision}`;
    if (line === 'GET /api/v2')
      return [
        200,
        {
          refs: [
            { ref: 'release', label: 'Spring' },
            { ref: master, isMasterRef: true },
          ],
        },
      ];
    if (query.ref !== master) return [404, { type: 'api_notfound_error', message: 'Ref not found.' }];

    const types = JSON.parse(/^\[\[any\(document\.type, (\[.*\])\)\]\]$/.exec(query.q)[1]);
    const matching = this.documents.filter(({ type }) => types.includes(type));
    const page = Number(query.page);
    const results = matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    return [200, { page, results, total_pages: Math.ceil(matching.length / PAGE_SIZE) }];
  }
}

export class Eventbrite extends ContentVendor {
  token = 'EVENTBRITE-SECRET';
  events = [];

  get account() {
    return { source: 'eventbrite', token: this.token, address: this.address };
  }

  add(id, name, details = {}) {
    const at = (utc) => ({ timezone: 'Australia/Perth', utc });
    const event = {
      id,
      name: { text: name, html: name },
      summary: 'Bring your kit.',
      description: { text: 'Bring your kit.', html: 'Bring your kit.' },
      url: `https://events.test/e/${id}`,
      start: at('2027-05-01T01:00:00Z'),
      end: at('2027-05-01T04:00:00Z'),
      changed: '2026-02-01T00:00:00Z',
      status: 'live',
      online_event: false,
      venue: { name: 'The Annex', address: { localized_address_display: '1 Quay Road, Fremantle' } },
      logo: null,
      ...details,
    };
    this.events.push(event);
    return event;
  }

  answer({ line, query, headers }) {
    const refusal = (status, error, words) => [
      status,
      { status_code: status, error, error_description: words },
    ];
    if (headers.authorization !== `Bearer ${this.token}`)
      return refusal(401, 'INVALID_AUTH', 'The OAuth token you provided was invalid.');
    if (line === 'GET /v3/users/me/organizations/')
      return [200, { pagination: { has_more_items: false }, organizations: [{ id: '77', name: 'Marsh' }] }];
    if (line !== 'GET /v3/organizations/77/events/')
      return refusal(404, 'NOT_FOUND', 'The path does not exist.');

    const matching = this.events
      .filter(({ status }) => query.status?.split(',').includes(status) ?? true)
      .map(({ venue, ...event }) => (query.expand === 'venue' ? { ...event, venue } : event));
    const end = Number(query.continuation ?? 0) + PAGE_SIZE;
    const pagination = { has_more_items: end < matching.length, continuation: String(end) };
    return [200, { pagination, events: matching.slice(end - PAGE_SIZE, end) }];
  }
}
