import type { ReactElement } from 'react';
import { listPushTemplates } from '#shared/messages/contract.ts';
import { Page } from '../../ui/Page.tsx';
import { TemplateList } from './TemplateList.tsx';

export default function PushTemplatesPage(): ReactElement {
  return (
    <Page lead="Every notification that the app sends. Open one to put it in your own words.">
      <TemplateList call={listPushTemplates} />
    </Page>
  );
}
