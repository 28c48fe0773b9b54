import { z } from 'zod';

export const Region = z.enum(['AU', 'US']);
export type Region = z.infer<typeof Region>;

interface State {
  code: string;
  name: string;
  /** The zone that most of the state keeps. */
  timeZone: string;
}

export interface RegionProfile {
  name: string;
  currency: string;
  shopTitle: string;
  invoiceTitle: string;
  adjustmentTitle: string;
  taxName: string;
  taxFreeName: string;
  taxNumberName: string;
  suburbName: string;
  postcodeName: string;
  postcodePattern: RegExp;
  postcodeExample: string;
  paperSize: 'A4' | 'LETTER';
  states: State[];
}

function statesByZone(zones: Record<string, Record<string, string>>): State[] {
  return Object.entries(zones)
    .flatMap(([timeZone, states]) => Object.entries(states).map(([code, name]) => ({ code, name, timeZone })))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

export const REGIONS: Record<Region, RegionProfile> = {
  AU: {
    name: 'Australia',
    currency: 'AUD',
    shopTitle: 'Shop',
    invoiceTitle: 'Tax invoice',
    adjustmentTitle: 'Adjustment note',
    taxName: 'GST',
    taxFreeName: 'GST-free',
    taxNumberName: 'ABN',
    suburbName: 'Suburb',
    postcodeName: 'Postcode',
    postcodePattern: /^\d{4}$/,
    postcodeExample: '2000',
    paperSize: 'A4',
    states: statesByZone({
      'Australia/Sydney': { NSW: 'New South Wales', ACT: 'Australian Capital Territory' },
      'Australia/Melbourne': { VIC: 'Victoria' },
      'Australia/Brisbane': { QLD: 'Queensland' },
      'Australia/Adelaide': { SA: 'South Australia' },
      'Australia/Perth': { WA: 'Western Australia' },
      'Australia/Hobart': { TAS: 'Tasmania' },
      'Australia/Darwin': { NT: 'Northern Territory' },
    }),
  },
  US: {
    name: 'United States',
    currency: 'USD',
    shopTitle: 'Products',
    invoiceTitle: 'Invoice',
    adjustmentTitle: 'Credit note',
    taxName: 'Sales tax',
    taxFreeName: 'Tax-exempt',
    taxNumberName: 'EIN',
    suburbName: 'City',
    postcodeName: 'ZIP code',
    postcodePattern: /^\d{5}(-\d{4})?$/,
    postcodeExample: '94105',
    paperSize: 'LETTER',
    states: statesByZone({
      'America/New_York': {
        CT: 'Connecticut',
        DC: 'District of Columbia',
        DE: 'Delaware',
        FL: 'Florida',
        GA: 'Georgia',
        IN: 'Indiana',
        KY: 'Kentucky',
        MA: 'Massachusetts',
        MD: 'Maryland',
        ME: 'Maine',
        MI: 'Michigan',
        NC: 'North Carolina',
        NH: 'New Hampshire',
        NJ: 'New Jersey',
        NY: 'New York',
        OH: 'Ohio',
        PA: 'Pennsylvania',
        RI: 'Rhode Island',
        SC: 'South Carolina',
        VA: 'Virginia',
        VT: 'Vermont',
        WV: 'West Virginia',
      },
      'America/Chicago': {
        AL: 'Alabama',
        AR: 'Arkansas',
        IA: 'Iowa',
        IL: 'Illinois',
        KS: 'Kansas',
        LA: 'Louisiana',
        MN: 'Minnesota',
        MO: 'Missouri',
        MS: 'Mississippi',
        ND: 'North Dakota',
        NE: 'Nebraska',
        OK: 'Oklahoma',
        SD: 'South Dakota',
        TN: 'Tennessee',
        TX: 'Texas',
        WI: 'Wisconsin',
      },
      'America/Denver': {
        CO: 'Colorado',
        ID: 'Idaho',
        MT: 'Montana',
        NM: 'New Mexico',
        UT: 'Utah',
        WY: 'Wyoming',
      },
      'America/Phoenix': { AZ: 'Arizona' },
      'America/Los_Angeles': { CA: 'California', NV: 'Nevada', OR: 'Oregon', WA: 'Washington' },
      'America/Anchorage': { AK: 'Alaska' },
      'Pacific/Honolulu': { HI: 'Hawaii' },
    }),
  },
};
