import './app/validation.ts';
import '@fontsource-variable/inter/wght.css';
import '@blueprintjs/core/lib/css/blueprint.css';
import '@blueprintjs/select/lib/css/blueprint-select.css';
import './styles/theme.css';
import './styles/controls.css';
import './styles/shell.css';
import './styles/frames.css';
import './styles/records.css';
import './styles/forms.css';
import './styles/choosing.css';
import './styles/entrance.css';
import { BlueprintProvider, FocusStyleManager } from '@blueprintjs/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { applyAppearance } from './app/appearance.ts';
import { noteFault } from './app/faults.ts';
import { queryClient } from './app/query-client.ts';
import { followReach } from './app/reach.ts';
import { router } from './app/router.tsx';
import { Toasts } from './ui/Toasts.tsx';

addEventListener('error', ({ error }) => noteFault(error));
addEventListener('unhandledrejection', ({ reason }) => noteFault(reason));

followReach();
applyAppearance();
FocusStyleManager.onlyShowFocusOnTabs();

createRoot(document.querySelector('#root') ?? document.body, {
  onCaughtError(error) {
    console.error(error);
    noteFault(error);
  },
}).render(
  <StrictMode>
    <BlueprintProvider>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
        <Toasts />
      </QueryClientProvider>
    </BlueprintProvider>
  </StrictMode>,
);
