import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Cart } from '#shared/cart/contract.ts';
import { checkOut } from '#shared/orders/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useClinic, useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { ParagraphField } from '../../ui/form/text-fields.tsx';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { shop } from '../catalogue/screens.ts';
import { orderComplete } from '../orders/screens.ts';
import { CartLines } from './CartLines.tsx';
import { TotalsList } from './TotalsList.tsx';
import { useCart } from './use-cart.ts';

function Checkout({ cart }: { cart: Cart }): ReactElement {
  const clinic = useClinic();
  const links = useLinks();
  const navigate = useNavigate();
  const form = useCallForm(checkOut, {
    values: { clinicId: clinic.id, expectedTotal: cart.totals.total, note: '' },
    current: { expectedTotal: cart.totals.total },
    onSaved: (order) => navigate(links.to(orderComplete, { order: order.id }), { replace: true }),
  });

  if (cart.suppliers.length + cart.inactive.length === 0 && !form.isSaving) {
    const action = <LinkButton to={links.to(shop)} intent="primary" text="Browse products" />;
    return (
      <Panel>
        <NonIdealState
          icon="shopping-cart"
          title="The cart is empty"
          description={`Everyone who orders for ${clinic.name} shares this cart.`}
          action={action}
        />
      </Panel>
    );
  }

  const terms = cart.paymentTermsDays === 0 ? 'today' : `in ${countOf(cart.paymentTermsDays, 'day')}`;
  const summary = (
    <>
      <Panel title="Summary">
        <Form form={form} className="panel-body">
          <UnsavedGuard />
          <TotalsList totals={cart.totals} />
          <p className="checkout-terms muted">On account: you get the invoice now, and it is due {terms}.</p>
          <ParagraphField name="note" label="Delivery note" rows={2} isOptional />
          <FormProblem />
          <SubmitButton text="Place order on account" fill disabled={cart.suppliers.length === 0} />
        </Form>
      </Panel>
      <Panel>
        <Facts facts={{ 'Deliver to': `${clinic.name}\n${cart.deliveryAddress}` }} />
      </Panel>
    </>
  );
  return (
    <WithAside aside={summary}>
      <CartLines cart={cart} />
    </WithAside>
  );
}

export default function CheckoutPage(): ReactElement {
  return (
    <Page>
      <Loaded query={useCart()}>{(cart) => <Checkout cart={cart} />}</Loaded>
    </Page>
  );
}
