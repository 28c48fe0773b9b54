/** Eventbrite's API, version 3: the live events of every organisation that the token belongs to. */
import { z } from 'zod';
import { LONGEST } from '#shared/articles/article.ts';
import { askVendor, relocate, type VendorApi, VendorFailure } from '../../services/vendor-http.ts';
import { lineOf, MOST_PAGES, type Original, type Source, type SourceAccount } from './source.ts';

const API_URL = 'https://www.eventbriteapi.com/v3';

const EVENTBRITE: VendorApi = {
  name: 'Eventbrite',
  reason: z.object({ error_description: z.string() }).transform((error) => error.error_description),
};

const Paged = z.object({
  pagination: z.object({ has_more_items: z.boolean(), continuation: z.string().nullish() }),
});

const Moment = z.object({ utc: z.string(), timezone: z.string() });

const Event = z.object({
  id: z.string(),
  name: z.object({ text: z.string().nullable() }),
  summary: z.string().nullish(),
  description: z.object({ html: z.string().nullish() }).nullish(),
  url: z.string(),
  start: Moment,
  end: Moment,
  changed: z.string(),
  online_event: z.boolean(),
  venue: z
    .object({
      name: z.string().nullish(),
      address: z.object({ localized_address_display: z.string().nullish() }).nullish(),
    })
    .nullish(),
  logo: z.object({ url: z.string() }).nullish(),
});

const Organizations = Paged.extend({ organizations: z.array(z.object({ id: z.string().regex(/^\d+$/) })) });
const Events = Paged.extend({ events: z.array(Event) });

async function readPages<Answer extends z.infer<typeof Paged>>(
  { token, address }: SourceAccount,
  path: string,
  filters: Record<string, string>,
  schema: z.ZodType<Answer>,
): Promise<Answer[]> {
  const request = { url: relocate(API_URL + path, address), headers: { authorization: `Bearer ${token}` } };
  const pages: Answer[] = [];
  while (pages.length < MOST_PAGES) {
    const continuation = pages.at(-1)?.pagination.continuation;
    const query = continuation ? { ...filters, continuation } : filters;
    const page = await askVendor(EVENTBRITE, { ...request, query }, schema);
    pages.push(page);
    if (!page.pagination.has_more_items) return pages;
  }
  throw new VendorFailure('refused', 'Eventbrite holds more events than can be copied.');
}

function originalOf(event: z.infer<typeof Event>): Original {
  const { venue, logo, summary } = event;
  const title = lineOf(event.name.text ?? '', LONGEST.title);
  const address = [venue?.name, venue?.address?.localized_address_display].filter(Boolean).join(', ');
  const place = event.online_event ? 'Online' : lineOf(address, LONGEST.place);
  const description = event.description?.html ?? '';
  return {
    id: event.id,
    title,
    kind: 'event',
    // A venue is a record of its own, which can change while its event does not.
    stamp: `${event.changed} ${place}`,
    audience: [],
    read: async () => ({
      title,
      summary: lineOf(summary ?? '', LONGEST.summary),
      // For a newer event, Eventbrite repeats the summary here.
      body: description === summary ? '' : description,
      pictureUrl: logo?.url,
      link: event.url,
      startsAt: event.start.utc,
      endsAt: event.end.utc,
      timeZone: event.start.timezone,
      place,
    }),
  };
}

async function list(account: SourceAccount): Promise<Original[]> {
  const memberships = await readPages(account, '/users/me/organizations/', {}, Organizations);
  const originals: Original[] = [];
  for (const { id } of memberships.flatMap(({ organizations }) => organizations)) {
    const filters = { status: 'live,started', expand: 'venue' };
    const pages = await readPages(account, `/organizations/${id}/events/`, filters, Events);
    originals.push(...pages.flatMap(({ events }) => events).map(originalOf));
  }
  return originals;
}

export const eventbrite: Source = { fileHosts: /^(img|cdn)\.evbuc\.com$/, list };
