import type { ReactElement } from 'react';
import { PRODUCT_NAME } from '#shared/constants.ts';

export function Logo(): ReactElement {
  return (
    <span className="logo">
      <img src="/icon.svg" alt="" width={28} height={28} />
      <span>{PRODUCT_NAME}</span>
    </span>
  );
}
