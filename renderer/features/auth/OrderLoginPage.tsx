import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { useApp } from '../../app/session.ts';
import { LoginForm } from './LoginPage.tsx';

/** Where the link in an order's confirmation leads. */
export default function OrderLoginPage(): ReactElement {
  const { user } = useApp();
  const orderId = useSearchParams()[0].get('orderId');
  if (!user)
    return <LoginForm lead={orderId ? 'Sign in to see your order.' : 'Sign in to order for your clinic.'} />;
  const path = orderId ? `orders/${encodeURIComponent(orderId)}` : 'shop';
  return <Navigate to={`/${ROLES[user.userType].area}/${path}`} replace />;
}
