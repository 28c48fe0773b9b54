import type { ReactElement } from 'react';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { BackToSignIn } from '../auth/entrance-links.tsx';
import { type WayIn, WaysIn } from './WaysIn.tsx';

const INVITED: WayIn = {
  to: '/open-link',
  icon: 'link',
  title: 'I have been invited',
  text: 'Open the link from your invitation.',
};

const REGISTERING: WayIn[] = [
  {
    to: '/register/doctor',
    icon: 'diagnosis',
    title: 'I am a doctor',
    text: 'Register now, and accept clinics as they invite you.',
  },
  {
    to: '/register/nurse',
    icon: 'people',
    title: 'I am a nurse',
    text: 'Register now, and accept clinics as they invite you.',
  },
];

export default function ExistingMembersPage(): ReactElement {
  const { acceptsApplications } = useApp().installation;
  return (
    <EntrancePage
      title="Your clinic is already a member"
      lead="The quickest way in is to ask its owner to add you under Staff."
    >
      <WaysIn ways={acceptsApplications ? [INVITED, ...REGISTERING] : [INVITED]} />
      <BackToSignIn />
    </EntrancePage>
  );
}
