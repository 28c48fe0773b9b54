import type { ComponentType, ReactElement } from 'react';
import { type ArticleKind, hasField } from '#shared/articles/article.ts';
import { useHolds } from '../../app/workspace.ts';
import { TickField, TickListField } from '../../ui/form/choice-fields.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Panel, WithAside } from '../../ui/Panel.tsx';
import { audienceOptions } from './audience.ts';
import { AttachmentField, CoverField } from './file-fields.tsx';
import { BrandField, EventFields, PageFields, ResourceFields } from './kind-fields.tsx';
import { RichTextField } from './RichTextField.tsx';

const OWN_FIELDS: Partial<Record<ArticleKind, ComponentType>> = {
  event: EventFields,
  training: BrandField,
  resource: ResourceFields,
  page: PageFields,
};

function Particulars({ kind }: { kind: ArticleKind }): ReactElement {
  const OwnFields = OWN_FIELDS[kind];
  const mayLinkOutside = useHolds('Admins');
  return (
    <Panel>
      <div className="panel-body">
        {OwnFields && <OwnFields />}
        {hasField(kind, 'attachment') && (
          <AttachmentField formats={kind === 'safety' ? ['video'] : ['pdf', 'video']} />
        )}
        {hasField(kind, 'picture') && <CoverField name="picture" />}
        {hasField(kind, 'link') && mayLinkOutside && (
          <TextField
            name="link"
            type="url"
            label={kind === 'event' ? 'Address to register at' : 'Outside address'}
            placeholder="https://"
            isOptional
          />
        )}
        {hasField(kind, 'isPinned') && <TickField name="isPinned" label="Keep it at the top" />}
        {hasField(kind, 'audience') && (
          <TickListField
            name="audience"
            label="Show only to (none is everyone)"
            options={audienceOptions(kind)}
          />
        )}
      </div>
    </Panel>
  );
}

export function ArticleFields({ kind }: { kind: ArticleKind }): ReactElement {
  return (
    <WithAside aside={<Particulars kind={kind} />}>
      <Panel>
        <div className="panel-body">
          <TextField name="title" label="Title" isFirst />
          {hasField(kind, 'summary') && <TextField name="summary" label="Summary" isOptional />}
          <RichTextField name="body" label="Body" />
        </div>
      </Panel>
    </WithAside>
  );
}
