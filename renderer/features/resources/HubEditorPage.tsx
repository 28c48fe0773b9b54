import { useIsMutating } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { RESOURCE_HUB } from '#shared/constants.ts';
import { findResources, getHub, type HubSettings, saveHub } from '#shared/resources/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toast.ts';
import { CoverField } from '../articles/file-fields.tsx';
import { useLabelsInUse } from '../articles/kind-fields.tsx';
import { PreviewFrame } from '../shop-pages/PreviewFrame.tsx';
import { Banner, Shelf } from './HubFront.tsx';

function LivePreview(): ReactElement {
  const [banner, { header, tag }] = useWatch<HubSettings, ['main_banner', 'first_section']>({
    name: ['main_banner', 'first_section'],
  });
  const tagged = useCall(findResources, { tag, limit: RESOURCE_HUB.shelfSize }, { keepPrevious: true }).data;
  return (
    <PreviewFrame caption="Preview">
      <div className="hub">
        <Banner {...banner} />
        {tagged && <Shelf heading={header} results={tagged.items} total={tagged.total} />}
        {tagged?.total === 0 && (
          <p className="quiet">No resource has this tag, so the section is left out.</p>
        )}
      </div>
    </PreviewFrame>
  );
}

function HubEditor({ settings }: { settings: HubSettings }): ReactElement {
  const form = useCallForm(saveHub, {
    values: settings,
    onSaved(saved): void {
      form.methods.reset(saved);
      toast.success('Published');
    },
  });
  return (
    <Form form={form} className="page-editor">
      <UnsavedGuard />
      <div className="panel">
        <div className="panel-body">
          <TextField name="main_banner.header" label="Banner heading" />
          <TextField name="main_banner.subHeader" label="Words below it" isOptional />
          <CoverField name="main_banner.image" />
          <TextField name="first_section.header" label="First section's heading" />
          <TextField
            name="first_section.tag"
            label="It shows the resources tagged"
            suggestions={useLabelsInUse().tags}
          />
        </div>
        <div className="form-footer">
          <FormProblem />
          <SubmitButton text="Publish" fill disabled={useIsMutating() > 0} />
        </div>
      </div>
      <LivePreview />
    </Form>
  );
}

export default function HubEditorPage(): ReactElement {
  return (
    <Page lead="The banner and the first section of the resource hub.">
      <Loaded query={useCall(getHub, {})}>{({ settings }) => <HubEditor settings={settings} />}</Loaded>
    </Page>
  );
}
