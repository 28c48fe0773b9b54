import type { ToastProps } from '@blueprintjs/core';
import { createElement, Fragment, type ReactNode } from 'react';
import { TOAST_MS } from '#shared/constants.ts';
import { messageOf } from '../app/api-error.ts';
import { toastList } from './toast-list.ts';

function show(props: ToastProps, key?: string): void {
  toastList.add({ timeout: TOAST_MS.standard, ...props }, key);
}

export const toast = {
  success: (message: ReactNode, timeout: number = TOAST_MS.standard): void =>
    show({ message, icon: 'tick-circle', className: 'toast-success', timeout }),
  warning: (message: string): void =>
    show({ message, icon: 'warning-sign', className: 'toast-warning' }, message),
  error: (error: unknown): void => {
    const message = createElement(Fragment, null, createElement('strong', null, 'Error'), messageOf(error));
    show({ message, icon: 'error', className: 'toast-error' }, messageOf(error));
  },
  /** For work that is under way. It stays until `dismiss`. */
  progress: (message: ReactNode, key: string): void =>
    show({ message, icon: 'download', timeout: 0, isCloseButtonShown: false }, key),
  dismiss: toastList.remove,
  dismissAll: toastList.clear,
  /** Stays until it is dismissed. A later notice with the same key replaces it. */
  notice: (message: string, key: string): void =>
    show({ message, icon: 'info-sign', className: 'toast-warning', timeout: 0 }, key),
};
