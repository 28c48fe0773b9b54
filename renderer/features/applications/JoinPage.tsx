import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { BackToSignIn } from '../auth/entrance-links.tsx';
import { ShopRange } from './ShopRange.tsx';
import { type WayIn, WaysIn } from './WaysIn.tsx';

const WAYS: WayIn[] = [
  {
    to: '/register/business',
    icon: 'briefcase',
    title: 'A business',
    text: 'You own one clinic or several.',
  },
  {
    to: '/register/clinic',
    icon: 'office',
    title: 'A single clinic',
    text: 'You run it, and hold its account.',
  },
  {
    to: '/register/doctor-clinic',
    icon: 'diagnosis',
    title: "A doctor's clinic",
    text: 'You are the doctor, and the clinic is yours.',
  },
  {
    to: '/register/franchise',
    icon: 'diagram-tree',
    title: 'A franchise',
    text: 'Clinics work under your name.',
  },
];

export default function JoinPage(): ReactElement {
  const { name, acceptsApplications } = useApp().installation;
  return (
    <EntrancePage
      title={`Join ${name}`}
      lead={
        acceptsApplications
          ? 'What are you bringing to the network?'
          : 'This network takes new members by invitation only.'
      }
    >
      {acceptsApplications && <WaysIn ways={WAYS} />}
      {acceptsApplications && <ShopRange />}
      <BackToSignIn>
        <Link to={`/existing-members${useLocation().search}`}>My clinic is already a member</Link>
      </BackToSignIn>
    </EntrancePage>
  );
}
