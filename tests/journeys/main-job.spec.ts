import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { test } from '../support/desktop.ts';
import { pdfText } from '../support/pdf.ts';
import {
  button,
  entry,
  field,
  fill,
  link,
  openFromMenu,
  setUp,
  signIn,
  signOut,
  tick,
  title,
} from '../support/steps.ts';

const NURSE = { email: 'nina@clinic.test', password: 'First-Password-2!' };
const EXPIRY_YEAR = new Date().getFullYear() + 2;

/** Everything that a script in the page can get at, including the answers of the two calls that issue tokens. */
function everythingThePageCanRead(page) {
  return page.evaluate(async (credentials) => {
    const post = async (path, body, headers = {}) => {
      const answer = await fetch(path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      });
      return { status: answer.status, headers: [...answer.headers], body: await answer.text() };
    };
    const login = { ...credentials, rememberMe: true };
    return {
      answers: [
        await post('/api/v1/admins/auth/login', login),
        await post('/api/v1/admins/auth/%6Cogin/', login),
        await post('/api/v1/admins/auth/login', login, { 'x-viridian-client': 'web' }),
        await post('/api/v1/refreshToken', {}),
      ],
      storage: [
        JSON.stringify(localStorage),
        JSON.stringify(sessionStorage),
        document.cookie,
        await indexedDB.databases(),
      ],
      html: document.documentElement.outerHTML,
      bridge: [
        await window.viridian.invoke('connection:read'),
        await window.viridian.invoke('session:is-remembered'),
      ],
    };
  }, NURSE);
}

test('from an empty computer: order, receive, use, export, and find it all after a restart', async ({
  computer,
}) => {
  await computer.addKeyring();
  let page = await computer.open();
  const seenTokens = await computer.watchTokens();

  await test.step('first run offers five ways in, and set-up gives a recovery code', async () => {
    await expect(page.getByRole('button')).toHaveText([
      /Try the demo/,
      /Set up this computer/,
      /Connect to a server/,
      /Pair with a clinic/,
      /Restore a backup/,
    ]);
    await page.getByRole('button', { name: 'Set up this computer' }).click();
    expect(await setUp(page)).toMatch(/^(\w{5}-){4}\w{5}$/);
  });

  await test.step('the super admin adds a supplier, a product and a nurse', async () => {
    await link(page, 'Stock the shop').click();
    await link(page, 'Add supplier').click();
    await fill(page, { Name: 'Tern Pharma', 'Email for orders': 'orders@tern.test' });
    await button(page, 'Save supplier').click();
    await expect(link(page, 'Tern Pharma')).toBeVisible();

    await openFromMenu(page, 'Catalogue');
    await link(page, 'Add product').click();
    await fill(page, {
      Name: 'Relaxé 100',
      'Price before tax': '310.35',
      Strength: '100 units a vial',
      'One pack holds': '100',
    });
    await field(page, 'Supplier').fill('tern');
    await page.getByRole('option', { name: 'Tern Pharma' }).click();
    await page.getByText('Fixed fee', { exact: true }).click();
    await fill(page, { 'Delivery fee': '16.50' });
    await button(page, 'Save product').click();
    await expect(page.getByRole('row', { name: /Relaxé 100/ })).toContainText('$310.35');

    await openFromMenu(page, 'App users');
    await link(page, 'Nurses').click();
    await link(page, 'Add nurse').click();
    await tick(page, 'Give them a first password');
    await fill(page, {
      'First name': 'Nina',
      'Last name': 'Okoye',
      Email: NURSE.email,
      'First password': NURSE.password,
    });
    await button(page, 'Add person').click();
    await expect(page.getByRole('row', { name: /Nina Okoye/ })).toContainText('Marsh Manly');
    await signOut(page);
  });

  await test.step('the nurse finds the product, checks out and saves the tax invoice', async () => {
    await signIn(page, NURSE, { remember: true });
    await link(page, 'Order stock').click();
    await page.getByLabel('Search the shop').fill('relaxe');
    await button(page, 'Add to cart: Relaxé 100').click();
    await page.getByLabel('Packs of Relaxé 100').fill('3');
    await page.keyboard.press('Enter');
    await link(page, 'Cart, 3 packs').click();

    // 3 x 310.35 = 931.05, whose GST of 93.105 rounds up. Delivery of 16.50 includes 1.50 of GST.
    await expect(page.locator('.totals')).toHaveText(
      /Goods\$931\.05GST on goods\$93\.11Delivery.*\$16\.50Total\$1,040\.66/,
    );
    await button(page, 'Place order on account').dblclick();
    await expect(page.getByText('Order ORD-000001 is placed')).toBeVisible();

    const invoice = await computer.save(button(page, 'Save tax invoice'));
    const text = pdfText(invoice.bytes);
    expect(invoice.name).toBe('Tax invoice INV-000001.pdf');
    for (const expected of [
      'Tax invoice',
      'Marsh Medical Supply Pty Ltd',
      'ABN 51 824 753 556',
      'Marsh Aesthetics',
      'Manly NSW 2095',
    ]) {
      expect(text).toContain(expected);
    }
    expect(text).toContain('Relaxé 100 3 $310.35 $931.05 $93.11 $1,024.16');
    expect(text).toContain('Delivery $15.00 $1.50 $16.50');
    expect(text).toContain('GST $94.61');
    expect(text).toContain('Total AUD $1,040.66');
  });

  await test.step('the delivery goes into the drug book, and a dose comes out of it', async () => {
    await link(page, 'View order').click();
    await button(page, 'Receive delivery').click();
    await fill(page, { Batch: 'c7731', Expiry: `${EXPIRY_YEAR}-03-31` });
    await button(page, 'Receive').click();
    await link(page, 'See in the drug book').click();
    const stock = page.getByRole('row', { name: /Relaxé 100/ });
    await expect(stock).toContainText(`C7731300 unitsExpires 31 Mar ${EXPIRY_YEAR}`);

    await button(page, 'Record a dose').click();
    await button(page, 'New patient').click();
    await fill(page, { 'First name': 'Thử', 'Last name': 'Nguyễn', 'Date of birth': '1990-01-01' });
    await button(page, 'Register patient').click();
    await expect(field(page, 'Patient')).toHaveValue('Thử Nguyễn');
    await fill(page, { 'Amount given': '301', Prescriber: 'Dr Ivo Penn' });
    await button(page, 'Record dose').click();
    await expect(page.getByText('Batch C7731 has only 300 units left.')).toBeVisible();
    await fill(page, { 'Amount given': '22.5' });
    await button(page, 'Record dose').click();
    await expect(stock.getByRole('cell').last()).toHaveText('277.5 units');
  });

  await test.step('the drug book saves as a PDF and as a CSV file', async () => {
    await button(page, 'Export').click();
    const register = pdfText((await computer.save(button(page, 'Save PDF'))).bytes);
    expect(register).toContain('Drug book of Marsh Manly');
    expect(register).toMatch(/ Received Tern Pharma C7731 Nina Okoye 300 300\n/);
    expect(register).toMatch(/ Administered Thử Nguyễn Dr Ivo Penn C7731 Nina Okoye 22\.5 277\.5\n/);
    expect(register).toContain('Balance carried forward 277.5 units');

    const rows = parse((await computer.save(button(page, 'Save CSV'))).bytes, { bom: true, columns: true });
    expect(rows).toMatchObject([
      { Kind: 'Received', Batch: 'C7731', Expiry: `${EXPIRY_YEAR}-03-31`, Quantity: '300', Balance: '300' },
      { Kind: 'Administered', Patient: 'Thử Nguyễn', Quantity: '-22.5', Balance: '277.5' },
    ]);
    expect(register).toContain(`Latest hash, at entry 2: ${rows[1].Hash}`);
    await button(page, 'Close').first().click();
  });

  await test.step('the renderer cannot read a token, and only the keyring holds one', async () => {
    const readable = await everythingThePageCanRead(page);
    const tokens = await seenTokens();
    expect(readable.answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    // Two people signed in, and the page made four more attempts: a pair of tokens each time.
    expect(tokens).toHaveLength(12);
    expect(tokens.filter((token) => JSON.stringify(readable).includes(token))).toEqual([]);
    expect(JSON.stringify(readable)).not.toMatch(/accessToken|refreshToken|set-cookie/i);
    expect(computer.keyring.secrets()).toEqual([tokens.at(-1)]);

    await computer.quit();
    expect(computer.filesHolding(tokens)).toEqual([]);
    expect(computer.filesHolding(['C7731'])).not.toEqual([]);
  });

  await test.step('after a restart the nurse is still signed in, and all of it is there', async () => {
    page = await computer.open();
    await expect(page.locator('.user-button')).toContainText('Nina Okoye');
    await openFromMenu(page, 'Orders');
    await expect(page.getByRole('row', { name: /ORD-/ })).toHaveText([/ORD-000001.*Delivered\$1,040\.66/]);
    await openFromMenu(page, 'Drug book');
    await link(page, 'Relaxé 100').click();
    await expect(title(page)).toHaveText('Relaxé 100');
    await expect(
      entry(page, /Administered.*Thử Nguyễn.*22\.5 units out, balance 277\.5 units/),
    ).toBeVisible();

    await signOut(page);
    expect(computer.keyring.secrets()).toEqual([]);
  });
});
