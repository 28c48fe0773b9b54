import { NonIdealState } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { z } from 'zod';
import { getCheckoutBanners } from '#shared/alerts/contract.ts';
import { requestApproval } from '#shared/approvals/contract.ts';
import { listPaymentMethods } from '#shared/cards/contract.ts';
import type { SavedMethod } from '#shared/cards/methods.ts';
import type { Cart } from '#shared/cart/contract.ts';
import { checkOut } from '#shared/orders/contract.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney } from '#shared/values/money.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { namedOptions, SelectField } from '../../ui/form/choice-fields.tsx';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { ParagraphField } from '../../ui/form/text-fields.tsx';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { Banners } from '../alerts/Banners.tsx';
import { ApproverField } from '../approvals/ApproverField.tsx';
import { useIsCartWaiting } from '../offline/copy.ts';
import { WaitingCart } from '../offline/WaitingCart.tsx';
import { orderComplete } from '../orders/screens.ts';
import { shop } from '../shop/screens.ts';
import { suggestedOrder } from '../suggestions/screens.ts';
import { CartVoucher } from '../vouchers/CartVoucher.tsx';
import { CartLines } from './CartLines.tsx';
import { SupplierMinimums } from './SupplierMinimums.tsx';
import { TotalsList } from './TotalsList.tsx';
import { useCart } from './use-cart.ts';

function EmptyCart(): ReactElement {
  const actions = (
    <div className="actions">
      <ScreenButton screen={shop} intent="primary" text="Browse products" />
      <ScreenButton screen={suggestedOrder} />
    </div>
  );
  return (
    <Panel>
      <NonIdealState
        icon="shopping-cart"
        title="The cart is empty"
        description={`Everyone who orders for ${useClinic().name} shares this cart.`}
        action={actions}
      />
      <SupplierMinimums />
    </Panel>
  );
}

function termsOf(
  { totals, paymentTermsDays, approvalReason }: Cart,
  method: SavedMethod | undefined,
): string {
  if (approvalReason)
    return `${approvalReason} It is ordered once they approve, and never for more than this.`;
  if (totals.total === 0) return 'There is nothing to pay.';
  if (method) {
    const when = method.kind === 'debit' ? 'It is debited within a few business days.' : 'It is charged now.';
    return `${when} If that fails, the order stands on account.`;
  }
  const due = paymentTermsDays === 0 ? 'today' : `in ${countOf(paymentTermsDays, 'day')}`;
  return `On account: you get the invoice now, and it is due ${due}.`;
}

/** Empty when this cart can only go on account. */
function useMethodsFor({ totals, approvalReason }: Cart): SavedMethod[] {
  const { data: wallet } = useCall(listPaymentMethods, { clinicId: useClinic().id });
  return wallet?.canPay && totals.total > 0 && !approvalReason ? wallet.methods : [];
}

function Checkout({ cart }: { cart: Cart }): ReactElement {
  const clinic = useClinic();
  const links = useLinks();
  const navigate = useNavigate();
  const { approvalReason, totals, voucher } = cart;
  const methods = useMethodsFor(cart);
  const [methodId, setMethodId] = useState('');
  const method = methods.find(({ id }) => id === methodId);
  const allLines = cart.suppliers.flatMap(({ lines }) => lines);
  const form = useCallForm<
    z.input<typeof requestApproval.input> & z.input<typeof checkOut.input>,
    { id: string }
  >(approvalReason ? requestApproval : checkOut, {
    values: {
      clinicId: clinic.id,
      expectedTotal: totals.total,
      note: '',
      approverId: null,
      paymentMethodId: null,
    },
    current: { expectedTotal: totals.total, paymentMethodId: method?.id ?? null },
    onSaved: ({ id }) =>
      navigate(links.to(orderComplete, { [approvalReason ? 'request' : 'order']: id }), { replace: true }),
  });
  const [hasLooseCode, setHasLooseCode] = useState(false);
  // A refusal is about the cart as it was sent, and goes once the buyer changes that.
  const contents = JSON.stringify([
    voucher?.code,
    cart.inactive.length + allLines.length,
    sum([...cart.inactive, ...allLines].map(({ quantity }) => quantity)),
  ]);
  const [sent, setSent] = useState(contents);
  if (form.isSaving && sent !== contents) setSent(contents);
  if (cart.suppliers.length + cart.inactive.length === 0 && !form.isSaving) return <EmptyCart />;

  const placing = method ? `Pay ${formatMoney(totals.total)}` : 'Place order on account';
  const summary = (
    <>
      <Panel title="Summary">
        <Form form={form} className="panel-body">
          <UnsavedGuard />
          <TotalsList totals={totals} voucher={voucher} />
          {methods.length > 0 && (
            <div className="checkout-method">
              <SelectField
                name="paymentMethodId"
                label="Pay with"
                none="On account"
                options={namedOptions(methods)}
                onChosen={setMethodId}
              />
            </div>
          )}
          <p className="checkout-terms muted">{termsOf(cart, method)}</p>
          {approvalReason && (
            <ApproverField clinicId={clinic.id} label="Ask" none="Any doctor of the clinic" />
          )}
          <ParagraphField name="note" label="Delivery note" rows={2} isOptional />
          {sent === contents && <FormProblem />}
          {hasLooseCode && <p className="field-error below-rows">Apply the voucher code, or clear it.</p>}
          <SubmitButton
            text={approvalReason ? 'Send for approval' : placing}
            fill
            disabled={cart.suppliers.length === 0 || hasLooseCode}
          />
        </Form>
      </Panel>
      <Panel>
        <Facts facts={{ 'Deliver to': `${clinic.name}\n${cart.deliveryAddress}` }} />
      </Panel>
    </>
  );
  const productIds = allLines.map(({ product }) => product.id);
  return (
    <WithAside aside={summary}>
      {/* Keyed, so that the alerts are read again when a product comes or goes. */}
      <Banners call={getCheckoutBanners} input={{ clinicId: clinic.id }} key={productIds.join()} />
      <CartLines cart={cart} />
      <CartVoucher voucher={voucher} onTyping={setHasLooseCode} />
    </WithAside>
  );
}

export default function CheckoutPage(): ReactElement {
  const query = useCart();
  const isWaiting = useIsCartWaiting();
  const isReviewed = useClinic().doctorApprovalFlowEnabled || Boolean(query.data?.approvalReason);
  return (
    <Page title={isReviewed ? 'Product Review' : undefined}>
      {isWaiting && <WaitingCart />}
      {/* Hidden, so that its note, and the key of an order that may have gone through, are kept. */}
      <div hidden={isWaiting}>
        <Loaded query={query}>{(cart) => <Checkout cart={cart} />}</Loaded>
      </div>
    </Page>
  );
}
