import type { ReactElement } from 'react';
import type { Check, CheckItem } from '#shared/compliance/contract.ts';
import { formatPeriod } from '#shared/compliance/periods.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Evidence } from './CheckWidgets.tsx';

function Side({ check, item }: { check: Check; item: CheckItem | undefined }): ReactElement {
  return (
    <td>
      {item?.files.length ? (
        <Evidence item={item} timeZone={check.timeZone} />
      ) : (
        <p className="quiet">{item ? 'Nothing yet' : 'Not asked for'}</p>
      )}
      {item?.changeRequest && <p className="prose change-request">Change requested: {item.changeRequest}</p>}
      {item?.note && <p className="prose">{item.note}</p>}
    </td>
  );
}

/** Each item beside the same item of the check before. */
export function EvidenceComparison({
  check,
  previous,
}: {
  check: Check;
  previous: Check | null | undefined;
}): ReactElement {
  return (
    <Panel
      title="Photos and videos"
      aside={previous === null && <small>There is no earlier check to compare.</small>}
    >
      <table className="data-table evidence-comparison">
        <thead>
          <tr>
            <th scope="col">Item</th>
            <th scope="col">{formatPeriod(check.period)}</th>
            {previous && <th scope="col">{formatPeriod(previous.period)}</th>}
          </tr>
        </thead>
        <tbody>
          {check.items.map((item) => (
            <tr key={item.id}>
              <th scope="row">{item.title}</th>
              <Side check={check} item={item} />
              {previous && <Side check={previous} item={previous.items.find(({ id }) => id === item.id)} />}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
