import type { ReactElement } from 'react';
import { createDefaultForms, deleteForm, listForms } from '#shared/consent/contract.ts';
import { FORM_KIND_LABELS } from '#shared/consent/form.ts';
import { countOf } from '#shared/values/text.ts';
import { useOwnOrganizationId } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { DeleteButton } from '../../ui/list/row-actions.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { toast } from '../../ui/toast.ts';
import { useUsedFor } from './FormFields.tsx';
import { formBuilder, newForm } from './screens.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';

export default function FormsPage(): ReactElement {
  const list = useList(listForms);
  const usedFor = useUsedFor();
  const ownId = useOwnOrganizationId() ?? null;
  const actions = (
    <>
      {ownId && (
        <CommandButton
          icon="duplicate"
          text="Copy the network's forms"
          call={createDefaultForms}
          input={{}}
          done={({ added }) =>
            toast.success(added > 0 ? `${countOf(added, 'form')} copied` : 'You already have a copy of each')
          }
        />
      )}
      <AddButton screen={newForm} />
    </>
  );
  const lead = ownId
    ? "Your organisation's forms are used before the network's."
    : 'Every clinic uses these, unless its organisation has its own.';
  return (
    <Page lead={`${lead} Have your doctor review their wording.`} actions={actions}>
      <ListFrame
        {...list}
        noun="forms"
        filters={
          ownId && (
            <Filter
              name="filter"
              label="Whose"
              all="Ours"
              options={{ network: "The network's" }}
              value={list.input.filter}
              onChange={list.onChange}
            />
          )
        }
        columns={[
          {
            title: 'Form',
            sort: 'name',
            cell: ({ id, name, kind }) => (
              <TwoLines below={FORM_KIND_LABELS[kind]}>
                <ScreenLink screen={formBuilder} values={{ consentId: id }}>
                  {name}
                </ScreenLink>
              </TwoLines>
            ),
          },
          { title: 'Used for', cell: usedFor },
          {
            title: 'Questions',
            cell: ({ questions }) => questions.length || <Badge tone="warning">None, so not in use</Badge>,
          },
        ]}
        actions={(form) =>
          form.organizationId === ownId && (
            <DeleteButton call={deleteForm} record={form} effect="Copies that patients have signed stay." />
          )
        }
        empty={{
          icon: 'form',
          title: 'No forms of your own',
          description: ownId
            ? "Your patients sign the network's forms. Copy them to change their wording."
            : 'Add a consent form and a screening questionnaire, or nobody can be treated.',
          action: ownId ? <LinkButton to="?filter=network" text="Read the network's forms" /> : undefined,
        }}
      />
    </Page>
  );
}
