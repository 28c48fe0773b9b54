import { useEffect } from 'react';
import { PRODUCT_NAME } from '#shared/constants.ts';

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${PRODUCT_NAME} - ${title}`;
  }, [title]);
}
