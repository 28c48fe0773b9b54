import { Classes } from '@blueprintjs/core';
import { z } from 'zod';
import { STORAGE_KEYS } from './storage.ts';

export const Appearance = z.enum(['system', 'light', 'dark']);
export type Appearance = z.infer<typeof Appearance>;

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function readAppearance(): Appearance {
  return Appearance.catch('system').parse(localStorage.getItem(STORAGE_KEYS.appearance));
}

export function applyAppearance(): void {
  const appearance = readAppearance();
  const isDark = appearance === 'system' ? systemIsDark.matches : appearance === 'dark';
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
  document.body.classList.toggle(Classes.DARK, isDark);
}

export function chooseAppearance(appearance: Appearance): void {
  localStorage.setItem(STORAGE_KEYS.appearance, appearance);
  applyAppearance();
}

systemIsDark.addEventListener('change', applyAppearance);
