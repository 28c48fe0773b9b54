/** What the network publishes: as clinics read it, and as the network writes it. */
import type { MenuGroup, Screen } from '../app/screen.ts';
import { DESKS, event, events, lesson, training } from '../features/articles/screens.ts';
import { community, communityMembers } from '../features/community/screens.ts';
import { myReferrals, referrals } from '../features/referrals/screens.ts';
import {
  hub,
  hubEditor,
  protocols,
  resource,
  resourceSearch,
  topic,
  topicBrand,
} from '../features/resources/screens.ts';

const hubScreens: Screen[] = [topic, topicBrand, resource];

export const readingMenu: MenuGroup = {
  title: 'Network',
  screens: [
    [hub, resourceSearch, protocols, training],
    [events, community, communityMembers, myReferrals],
  ],
};
export const readingScreens: Screen[] = [...hubScreens, event, lesson];

export const writingMenu: MenuGroup = {
  title: 'Content',
  screens: [
    [DESKS.notice.list, DESKS.event.list, DESKS.training.list, DESKS.safety.list, DESKS.page.list],
    [DESKS.resource.list, hubEditor, hub, resourceSearch, protocols],
    [DESKS.community.list, communityMembers, referrals, DESKS.referral.list],
  ],
};
export const writingScreens: Screen[] = [
  ...hubScreens,
  ...Object.values(DESKS).flatMap(({ add, edit }) => [add, edit]),
];
