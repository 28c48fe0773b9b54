import { STATUS_PAGES } from '#shared/access/guards.ts';
import { RETURN_PATH } from '#shared/cards/methods.ts';
import { PAIRING_PATH } from '#shared/devices/device.ts';
import { EMBED_PATH } from '#shared/embedding/contract.ts';
import type { PageLoader } from '../app/screen.ts';
import { ARTICLE_PATH } from '../features/books/screens.ts';

const login: PageLoader = () => import('../features/auth/LoginPage.tsx');
const register: PageLoader = () => import('../features/invitations/RegisterPage.tsx');
const apply: PageLoader = () => import('../features/applications/ApplyPage.tsx');
const openLink: PageLoader = () => import('../features/links/OpenLinkPage.tsx');
const choosePassword: PageLoader = () => import('../features/links/ChoosePasswordPage.tsx');
const sharedLink: PageLoader = () => import('../features/shop/SharedLinkPage.tsx');
const approvalLink: PageLoader = () => import('../features/approvals/ApprovalLinkPage.tsx');
const legal: PageLoader = () => import('../features/public-pages/LegalPage.tsx');

/** Pages outside every area. Those that need a sign-in ask for it themselves. */
export const publicPages: Record<string, PageLoader> = {
  '/setup': () => import('../features/installation/SetupPage.tsx'),
  '/login': login,
  '/admin/login': login,
  '/order-login': () => import('../features/auth/OrderLoginPage.tsx'),
  '/callback': () => import('../features/auth/CallbackPage.tsx'),
  [PAIRING_PATH]: () => import('../features/devices/EnterCodePage.tsx'),
  [EMBED_PATH]: () => import('../features/embedding/EnterFramePage.tsx'),
  '/sign-out': () => import('../features/auth/SignOutPage.tsx'),

  '/forgot-password': () => import('../features/links/ForgotPasswordPage.tsx'),
  '/recover-account': () => import('../features/auth/RecoverAccountPage.tsx'),
  '/open-link': openLink,
  '/reset-password': openLink,
  '/reset-password/:token': choosePassword,
  '/set-password/:token': choosePassword,
  '/verify-email/:token': () => import('../features/links/VerifyEmailPage.tsx'),

  '/join-viridian': () => import('../features/applications/JoinPage.tsx'),
  '/existing-members': () => import('../features/applications/ExistingMembersPage.tsx'),
  '/register': register,
  '/pages/register': register,
  '/register/business': () => import('../features/onboarding/StartPage.tsx'),
  '/register/clinic': apply,
  '/register/doctor': apply,
  '/register/doctor-clinic': apply,
  '/register/franchise': apply,
  '/register/nurse': apply,
  '/success': () => import('../features/applications/CheckMailPage.tsx'),
  '/onboarding/:token': () => import('../features/onboarding/OnboardingPage.tsx'),

  '/p/:sharedProductId': sharedLink,
  '/b/:brandId': sharedLink,
  '/c/:categoryId': sharedLink,
  '/inventory-request/:requestId': approvalLink,
  '/s4-approval-response': approvalLink,
  [RETURN_PATH]: () => import('../features/cards/BackFromStripePage.tsx'),

  '/how-to': () => import('../features/public-pages/HowToPage.tsx'),
  '/pages/privacy-policy/:slug': legal,
  '/pages/terms-and-conditions/:slug': legal,
  '/pages/agreement/:slug': legal,
  [ARTICLE_PATH]: () => import('../features/books/ArticlePage.tsx'),

  '/select-workspace': () => import('../features/auth/SelectWorkspacePage.tsx'),
  '/clinic-complete-profile': () => import('../features/clinics/CompleteProfilePage.tsx'),
  '/two-step-setup': () => import('../features/security/TwoStepRequiredPage.tsx'),
  [STATUS_PAGES.locked]: () => import('../features/locking/LockScreenPage.tsx'),
};

/** Paths with no area's prefix, which open in the area of whoever follows them. */
export const SHARED_PATHS: string[] = [
  '/drugbook',
  '/drugbook/entries',
  '/drugbook/setup',
  '/drugbook/setup/clinic',
  '/compliance',
  '/recalls/:id',
  '/open/*',
];
