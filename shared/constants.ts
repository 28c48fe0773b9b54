/** The product's business constants and limits. Nothing else may spell these numbers out. */

export const PRODUCT_NAME = 'Viridian';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Milliseconds in each unit. */
export const DURATION = { second: SECOND, minute: MINUTE, hour: HOUR, day: DAY } as const;

export const LISTS = {
  defaultPageSize: 10,
  maxPageSize: 200,
  shopPageSize: 24,
  relatedProducts: 4,
  consent: { page: 1, limit: 25, sort: 'createdAt', dir: 'asc' },
  appointmentNotes: 10,
  /** The page limit of an export, which is to say none. */
  exportLimit: Number.MAX_SAFE_INTEGER,
} as const;

export const STARRED_PAGES_LIMIT = 10;

/** How long a new installation or business has its set-up checklist. */
export const FIRST_STEPS_DAYS = 90;

export const SESSION = {
  /** Also the life of the token cookie. */
  accessTokenMs: DAY,
  rememberedRefreshTokenMs: 30 * DAY,
  unrememberedRefreshTokenMs: 2 * DAY,
  /** How long a rotated refresh token still works, for a lost reply or a second tab. */
  rotationGraceMs: 30 * SECOND,
} as const;

export const GUESSING = { windowMs: 15 * MINUTE, perAccount: 5, perAddress: 50 } as const;

/** Public requests that send mail or look an address up, within the same window. */
export const ASKING = { perEmail: 5, perAddress: 60 } as const;

export const DEVICES = {
  codeLifeMs: 10 * MINUTE,
  seenEveryMs: MINUTE,
  connectedWithinMs: 2 * MINUTE,
  /** How long paperwork stays on a kiosk after its last step. */
  paperworkLifeMs: 30 * MINUTE,
  birthDateTries: 3,
  /** How long a kiosk waits for a touch before it asks, and then before it wipes itself. */
  kioskIdleMs: 4 * MINUTE,
  kioskWarningMs: MINUTE,
} as const;

export const TWO_STEP = { recoveryCodes: 10, stepsEitherSide: 1 } as const;

/** Days before a credential's expiry at which people are warned. -1 is the day after it. */
export const CREDENTIAL_WARNING_DAYS = [60, 30, 7, -1] as const;

export const MOST_CLINIC_PHOTOS = 12;

export const MIN_PASSWORD_LENGTH = 10;

/** Rates are whole thousandths of a percent, so 8.875% is 8875. */
export const ONE_HUNDRED_PERCENT = 100_000;
export const GST_RATE = 10_000;
/** The share of a line's `deliveryFeeTotal` that is charged for delivery. */
export const DELIVERY_FEE_RATE = 10_000;

export const ORDERING = {
  defaultMinimumQuantity: 1,
  maxQuantity: 9999,
  mostLines: 200,
  decrement: -1,
} as const;

/** A suggested order looks back this far, and treats a shorter history as at least `shortestDays` long. */
export const SUGGESTIONS = { lookBackDays: 90, shortestDays: 14, usualCoverDays: 60 } as const;

export const MOST_IMPORT_ROWS = 200_000;

export const EXPIRY_WARNING_DAYS = 90;

/** How many cards the front page shows in a row, and how many each "Load more" adds. */
export const RESOURCE_HUB = { shelfSize: 4, loadSize: 12, mostLoads: 40 } as const;

export const BACKUPS = { usuallyKept: 14, mostKept: 365, oldAfterDays: 2, shortestPassphrase: 12 } as const;

/** The incorrect-balance banner: how long stock may be on its way, and how long a variance is shown. */
export const BALANCE_DOUBTS = { inTransitDays: 7, varianceDays: 30 } as const;

export const COMPLIANCE = {
  /** Days before the due date. -1 is the day after it. */
  reminderDays: [7, 2, -1],
  bookingDays: 28,
  /** A clinic has at least this long to make the changes that a reviewer requests. */
  daysForChanges: 7,
  mostFilesAnItem: 4,
} as const;

/** What a new toxin's form offers. Each product keeps its own. */
export const MIXED_TOXIN_HOURS = 24;

export const TREATING = {
  adultAge: 18,
  coolingOffDays: 7,
  /** A signed form counts for one treatment, within this many days. */
  formDays: 90,
  reminderMs: DAY,
  mostCalendarDays: 31,
  usualMinutes: 30,
  /** How long an adverse event waits on a doctor's notice board. */
  adverseEventDays: 30,
} as const;

/** How long a script lasts in a state with no rule of its own. */
export const USUAL_SCRIPT_MONTHS = 12;

/** What a new script offers. The doctor decides. */
export const USUAL_SCRIPT_COURSE = { treatments: 1, intervalDays: 84 } as const;

export const MOST_FILES_AT_ONCE = 12;

export const UPLOAD_ADDRESS_MS = 15 * MINUTE;

export const EXPORTS = {
  dateFormat: 'yyyy-MM-dd',
  csvExtension: '.csv',
  lookBack: { month: { months: 1 }, year: { years: 1 } },
} as const;

export const INSIGHTS = {
  /** The smallest group that a comparison comes from, and that a supplier is shown. */
  fewestClinics: 5,
  fewestPatients: 5,
  /** How many clinics a comparison comes from, in a network with enough. */
  usualPeers: 20,
  dueAfterDays: { toxin: 90, filler: 270, other: 180 },
  dueForDays: 365,
  longestYears: 10,
  optionsShown: 50,
  conversationsShown: 200,
  sampleTimeoutMs: 5 * SECOND,
  /** How long the assistant waits before it says that it failed, and before its history stops loading. */
  assistantPauseMs: SECOND,
} as const;

export const BREAKPOINTS = { small: 576, medium: 768, large: 992, extraLarge: 1200, mobile: 640 } as const;

export const LAZY_CHUNK_TIMEOUT_MS = 120_000;

export const TOAST_MS = { standard: 2500, profileUpdate: 8800 } as const;

export const SESSION_RECORDING = { samplePercent: 50, minMs: 8 * SECOND, maxMs: 5 * MINUTE } as const;

/** How a recording travels and is kept. Sizes are of its JSON. */
export const RECORDINGS = {
  sendEveryMs: 10 * SECOND,
  mostPartBytes: 900_000,
  mostBytes: 8_000_000,
  mostParts: 60,
  mostASignIn: 50,
  keptDays: 14,
} as const;

/** After reporting an unhandled error, the page waits this long before it reports another. */
export const FAULT_PAUSE_MS = SECOND;

export const DELIVERY_LOG_DAYS = 90;

export const EMBED_SECRET_MS = 2 * MINUTE;

export const STORAGE_PREFIX = 'AdminLive';

export const PRODUCTS_ANCHOR = { hash: '#products', offsetPx: 200 } as const;

export const PRIMARY_COLOUR = '#17594a';

export const MAX_JSON_BYTES = 1024 * 1024;

/** Wording that the specification fixes to the letter. */
export const MESSAGES = {
  invalidLogin: 'Email/Password is invalid. Please try again.',
  alreadyLoggedIn: 'You are already logged in!',
  passwordMismatch: "Password doesn't match. Please try again.",
  weakPassword:
    'Password must be at least 10 characters long and contain at least one uppercase letter, one lowercase letter, one digit and one special character.',
  network: "Network Error. Couldn't connect to server.",
  permissionDenied: 'Permission Denied',
  noReason: 'NA',
  assistantFailure: "Sorry, I don't know how to help with that.",
} as const;
