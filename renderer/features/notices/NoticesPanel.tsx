import './notices.css';
import type { ReactElement } from 'react';
import { AreaName, ROLES } from '#shared/access/roles.ts';
import { Paging } from '#shared/api/lists.ts';
import {
  listNotices,
  type Notice,
  postNotice,
  removeNotice,
  updateNotice,
} from '#shared/notices/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField, TickListField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { Pager } from '../../ui/list/Pager.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useUrlState } from '../../ui/url-state.ts';

const nameArea = (area: AreaName): string =>
  Object.values(ROLES).find((role) => role.area === area)?.label ?? area;

function NoticeDialog({ notice, onClose }: DialogProps & { notice?: Notice }): ReactElement {
  const form = useCallForm<Partial<Notice>, unknown>(notice ? updateNotice : postNotice, {
    values: notice ?? { title: '', body: '', isPinned: false, audience: [] },
    onSaved: closing('Notice saved', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={notice ? 'Edit notice' : 'Write a notice'}
      submitText="Save notice"
      onClose={onClose}
    >
      <TextField name="title" label="Title" isFirst />
      <ParagraphField name="body" label="Notice" rows={5} />
      <TickField name="isPinned" label="Keep it at the top" />
      <TickListField
        name="audience"
        label="Show only to (none ticked shows everyone)"
        options={AreaName.options.map((value) => ({ value, label: nameArea(value) }))}
      />
    </FormDialog>
  );
}

function Posted({ notice }: { notice: Notice }): ReactElement {
  const { id, title, body, isPinned, authorName, createdAt, audience } = notice;
  const mayWrite = useHolds('Content');
  return (
    <article className="notice">
      <div className="wrapping">
        <h3>{title}</h3>
        {isPinned && <Badge tone="good">Pinned</Badge>}
        <span className="spacer" />
        {mayWrite && (
          <>
            <DialogButton
              size="small"
              text="Edit"
              aria-label={`Edit ${title}`}
              dialog={(props) => <NoticeDialog {...props} notice={notice} />}
            />
            <CommandButton
              size="small"
              text="Take down"
              call={removeNotice}
              input={{ id }}
              warning={`Nobody will see “${title}” again.`}
              done="Notice taken down"
            />
          </>
        )}
      </div>
      <p className="prose">{body}</p>
      <small>
        {authorName}, {formatLocal(createdAt)}
        {mayWrite && audience.length > 0 && `. Shown to: ${audience.map(nameArea).join(', ')}`}
      </small>
    </article>
  );
}

export function NoticesPanel(): ReactElement {
  const [paging, onChange] = useUrlState(Paging);
  const mayWrite = useHolds('Content');
  return (
    <Panel
      title="Notices"
      aside={
        mayWrite && (
          <DialogButton
            size="small"
            icon="plus"
            text="Write a notice"
            dialog={(props) => <NoticeDialog {...props} />}
          />
        )
      }
    >
      <Loaded query={useCall(listNotices, paging, { keepPrevious: true })}>
        {(list) => (
          <>
            {list.total === 0 && <p className="panel-body quiet">The network has posted no notices.</p>}
            {list.items.map((notice) => (
              <Posted key={notice.id} notice={notice} />
            ))}
            <Pager list={list} onChange={onChange} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
