import type { ReactElement } from 'react';
import { listEmailTemplates } from '#shared/messages/contract.ts';
import { Page } from '../../ui/Page.tsx';
import { TemplateList } from './TemplateList.tsx';

export default function EmailTemplatesPage(): ReactElement {
  return (
    <Page lead="Every email that the app sends. Open one to put it in your own words.">
      <TemplateList call={listEmailTemplates} />
    </Page>
  );
}
