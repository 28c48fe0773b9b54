/** The words of the demo's articles. They are invented, and none is clinical advice. */
import type { ArticleDetails, ArticleKind, ResourceType } from '#shared/articles/article.ts';

export interface DemoArticle extends Partial<ArticleDetails> {
  kind: ArticleKind;
  title: string;
  isDraft?: boolean;
  /** The steps of a PDF that goes with it. */
  steps?: string[];
  hasVideo?: boolean;
  /** Which of the drawn rooms is its cover. */
  scene?: number;
  /** For an event: days from today, its hours on its own clock. */
  when?: [days: number, from: string, to: string];
}

const paragraphs = (...texts: string[]): string => texts.map((text) => `<p>${text}</p>`).join('');
const list = (tag: 'ol' | 'ul', ...items: string[]): string =>
  `<${tag}>${items.map((item) => `<li><p>${item}</p></li>`).join('')}</${tag}>`;

const NOTICES: DemoArticle[] = [
  {
    kind: 'notice',
    title: 'Order by 2 pm for next-day delivery',
    body: paragraphs(
      'Orders placed before <strong>2 pm Sydney time</strong> leave the warehouse that day. Refrigerated stock does not ship on Fridays.',
    ),
    isPinned: true,
  },
  {
    kind: 'notice',
    title: 'Doctors: reports now close on the 3rd',
    body: paragraphs('Check your bank account under My fees before then, so that the payout is not held up.'),
    audience: ['doctor', 'doctor-clinic'],
  },
  {
    kind: 'notice',
    title: 'Check cold-chain deliveries on arrival',
    body:
      paragraphs('Two cartons arrived warm last month. With every refrigerated delivery:') +
      list(
        'ol',
        'Open the carton while the courier waits.',
        'If the temperature tag has turned, quarantine the batch in the drug book.',
        'Tell your account manager the same day.',
      ),
  },
  {
    kind: 'notice',
    title: 'Holiday opening hours',
    body: paragraphs('The warehouse closes on'),
    isDraft: true,
  },
];

const EVENTS: DemoArticle[] = [
  {
    kind: 'event',
    title: 'Emergency kit drill',
    summary: 'Rehearse the first ten minutes with your own team and your own kit.',
    body: paragraphs('Bring your kit and its checklist. Ask your account manager for a place.'),
    place: 'Harbourlight Surry Hills',
    timeZone: 'Australia/Sydney',
    when: [9, '09:00', '12:30'],
    scene: 2,
  },
  {
    kind: 'event',
    title: 'A faster stocktake',
    summary: 'Half an hour on scanning, blind counts and what to do about a variance.',
    body: paragraphs('For whoever counts the fridge each month. A recording follows in the resource hub.'),
    place: 'Online',
    timeZone: 'Australia/Sydney',
    when: [16, '13:00', '13:30'],
    scene: 0,
  },
  {
    kind: 'event',
    title: 'Western clinics dinner',
    summary: 'An evening with the other owners, doctors and nurses in the west.',
    body: paragraphs('Partners are welcome. Tell your account manager how many are coming.'),
    place: 'Fremantle',
    timeZone: 'Australia/Perth',
    when: [38, '18:30', '21:30'],
  },
  {
    kind: 'event',
    title: 'Consent and cooling off',
    summary: 'What the forms ask, and why.',
    body: paragraphs('The slides are in the resource hub, under Patients.'),
    place: 'Online',
    timeZone: 'Australia/Sydney',
    when: [-21, '12:00', '13:00'],
  },
];

const TRAINING: DemoArticle[] = [
  {
    kind: 'safety',
    title: 'Before your first patient of the day',
    body:
      paragraphs('A walk around the treatment room.') +
      list('ul', 'The fridge', 'The emergency kit', 'The sharps bin'),
    hasVideo: true,
  },
  {
    kind: 'training',
    title: 'Storing and tracking Aurelox',
    summary: 'From the courier to the mixed-vial clock.',
    brand: 'Aurelox',
    steps: ['Receive each pack with its batch and expiry.', 'Refrigerate it at once.', 'Record the mix.'],
    scene: 0,
  },
  {
    kind: 'training',
    title: 'Meet the Velune range',
    summary: 'The three fillers, and how their packs differ.',
    brand: 'Velune',
    body: paragraphs('Each has its own colour and its own page in the drug book.'),
    hasVideo: true,
  },
  {
    kind: 'training',
    title: 'Disposing of Finepoint needles',
    summary: 'Five minutes for everyone who works in a treatment room.',
    brand: 'Finepoint',
    body: paragraphs('Never recap a needle. Close the bin at its line, and note the date on it.'),
    scene: 3,
  },
];

function resource(
  type: ResourceType,
  [topic, brand = '']: [string, string?],
  title: string,
  summary: string,
  steps: string[],
): DemoArticle {
  const content = type === 'protocol' || type === 'form' ? { steps } : { body: list('ul', ...steps) };
  const tags = topic === 'Drug book' || topic === 'Emergencies' ? ['Compliance'] : [];
  return {
    kind: 'resource',
    type,
    topic,
    brand,
    tags,
    title,
    summary,
    hasVideo: type === 'video',
    ...content,
  };
}

const RESOURCES: DemoArticle[] = [
  resource('protocol', ['Drug book'], 'Receiving a cold-chain delivery', 'From the door to the fridge.', [
    'Check the temperature tag while the courier waits.',
    'Scan each pack, and compare its batch and expiry with the label.',
    'Put the earliest expiry at the front.',
  ]),
  resource('protocol', ['Drug book'], 'When a batch is recalled', 'The first hour.', [
    'Take the batch out of the fridge, and mark it.',
    'Open Recalls for the patients who had it.',
    'Answer the recall once the stock is dealt with.',
  ]),
  resource('form', ['Drug book'], 'Fridge temperature log', 'One sheet a month.', [
    'Read the lowest and highest temperatures each morning.',
    'Reset the thermometer, and initial the sheet.',
  ]),
  resource('guide', ['Drug book'], 'Explaining a variance', 'Where missing stock usually is.', [
    'A delivery that was not received.',
    'A dose against the wrong batch.',
  ]),
  {
    ...resource(
      'protocol',
      ['Emergencies', 'Kestrel'],
      'Checking the emergency kit',
      'Weekly, and after each use.',
      [
        'Compare the kit with its list.',
        'Reorder whatever expires within 90 days.',
        'Seal it, and date the seal.',
      ],
    ),
    scene: 2,
  },
  resource(
    'protocol',
    ['Emergencies', 'Solvase'],
    'Recording an adverse event',
    'Once the patient is safe.',
    ['Phone the prescriber.', 'Record the outcome on the visit, which tells the overseeing doctor.'],
  ),
  resource('guide', ['Patients'], 'Photos that can be compared', 'The same light, distance and angle.', [
    'Mark a spot on the floor.',
    'Ask separately before using a photo for marketing.',
  ]),
  resource('form', ['Patients'], 'Front desk opening list', 'Before the first appointment.', [
    'Count the float.',
    'Check that the kiosk is charged and paired.',
  ]),
  resource('video', ['Patients'], 'Setting up a treatment room', 'A short walk around one.', [
    'What goes where.',
  ]),
  resource('guide', ['Products', 'Aurelox'], 'Aurelox pack sizes', 'Which vial suits a quiet day.', [
    'Suggested orders show how much you use in a week.',
  ]),
  resource('guide', ['Products', 'Velune'], 'Reading a Velune label', 'Where the batch and expiry are.', [
    'Both are in the square code, so a scan fills them in.',
  ]),
  resource('marketing', ['Products', 'Calmé'], 'Showing Calmé at the desk', 'A shelf that patients notice.', [
    'Keep one tester of each product beside the till.',
  ]),
  resource('marketing', ['Growing'], 'What you may advertise', 'Prescription medicines are never named.', [
    'Advertise the consultation, and not the product.',
  ]),
  resource('guide', ['Growing'], 'Bringing patients back', 'Using the due-back list.', [
    'Open it each Monday, and phone from the top.',
  ]),
];

const COMMUNITY: DemoArticle[] = [
  {
    kind: 'community',
    title: 'Welcome to the community',
    body: paragraphs(
      'This is where the network shares what works. Add yourself under <a href="/open/community-members">Members</a>, so that people at other clinics can find you.',
    ),
    isPinned: true,
  },
  {
    kind: 'community',
    title: 'Counting the fridge in ten minutes',
    body: paragraphs(
      'One shelf a product, earliest expiry at the front, and two people: one reads, and one types.',
    ),
  },
  {
    kind: 'referral',
    title: 'A $200 voucher for each clinic that joins',
    body: paragraphs('Your account manager sends it once the new clinic has placed its first order.'),
  },
];

const SAMPLE = paragraphs('<em>This is a sample for the demo. A real network publishes its own.</em>');

const PAGES: DemoArticle[] = [
  {
    kind: 'page',
    section: 'privacy-policy',
    title: 'Privacy policy',
    slug: 'privacy',
    body: `${SAMPLE}<h2>What we keep</h2>${paragraphs('Your clinic keeps your contact details, consent forms, photos and treatment records.')}<h2>Seeing your record</h2>${paragraphs('Ask your clinic for a copy at any time.')}`,
  },
  {
    kind: 'page',
    section: 'terms-and-conditions',
    title: 'Terms of sale',
    slug: 'terms',
    body: `${SAMPLE}<h2>Payment</h2>${paragraphs('Each invoice shows the day that it is due.')}<h2>Returns</h2>${paragraphs('Refrigerated stock can be returned only if it is faulty or recalled.')}`,
  },
  {
    kind: 'page',
    section: 'agreement',
    title: 'Membership agreement',
    slug: 'membership',
    body:
      SAMPLE +
      list(
        'ol',
        'Members keep their drug book up to date.',
        'Members complete each compliance check on time.',
      ),
  },
  {
    kind: 'page',
    section: 'how-to',
    title: 'Placing your first order',
    body: list(
      'ol',
      'Choose your clinic at the top of the window.',
      'Open the shop, and add what you need to the cart.',
      'When the carton arrives, open the order and receive it.',
    ),
  },
  {
    kind: 'page',
    section: 'how-to',
    title: 'Getting back in',
    body: paragraphs('On the sign-in page, choose <a href="/forgot-password">Forgot your password?</a>'),
  },
];

/** Oldest first. */
export const LIBRARY: DemoArticle[] = [
  ...PAGES,
  ...RESOURCES,
  ...TRAINING,
  ...COMMUNITY,
  ...EVENTS,
  ...NOTICES,
];
