/** The demo shop's own pages. */
import { AlertDetails } from '#shared/alerts/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { Sections } from '#shared/shop-pages/layout.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { addAlert } from '../features/alerts/alerts.ts';
import { writeSettings } from '../features/settings/settings.ts';
import { writeShopPage } from '../features/shop-pages/pages.ts';
import { found } from '../refusal.ts';
import { type DemoShop, productOf, productsOf } from './demo-shop.ts';

export async function addPages(shop: DemoShop): Promise<void> {
  const { tx } = shop;
  const velune = found(productOf(shop, 'Velune Lips').brand ?? undefined, 'brand');
  const publish = (key: Parameters<typeof writeShopPage>[1], sections: unknown): Promise<void> =>
    writeShopPage(tx, key, { value: Sections.parse(sections), version: 0 });
  await publish({ slug: 'home' }, [
    {
      kind: 'banner',
      heading: 'Mix any six Velune fillers and save 5%',
      text: 'Lips, contour and fine lines all count towards the same discount.',
      buttonText: 'Shop Velune',
      destination: 'brand',
      target: velune,
    },
    { kind: 'categories', heading: 'Shop by category' },
    {
      kind: 'products',
      heading: 'Clinic favourites',
      products: productsOf(shop, 'Aurelox 100', 'Velune Lips', 'Hydralis Glow', 'Finepoint 32G Needles, 100'),
    },
    { kind: 'brands', heading: 'Popular brands' },
  ]);
  await publish({ slug: 'promotions' }, [
    {
      kind: 'banner',
      colour: 'rose',
      heading: 'New to Velune? Start with the set',
      text: 'One pack of each filler, at a lower price than apart.',
      buttonText: 'See the set',
      destination: 'product',
      target: productOf(shop, 'Velune Starter Set'),
    },
  ]);
  await publish({ slug: 'fresh-life' }, [
    {
      kind: 'banner',
      colour: 'sky',
      heading: 'Skin that stays well between visits',
      text: 'Our pick of boosters for the clinic, and aftercare for the days that follow.',
    },
    {
      kind: 'products',
      heading: 'In the clinic',
      products: productsOf(shop, 'Hydralis Glow', 'Hydralis Eyes', 'Velune Fine Lines'),
    },
    {
      kind: 'products',
      heading: 'To take home',
      products: productsOf(
        shop,
        'Calmé Recovery Balm',
        'Calmé Gentle Cleanser 200 mL',
        'Calmé Mineral Sunscreen SPF 50',
      ),
    },
  ]);
  await publish({ brandId: velune.id }, [
    {
      kind: 'banner',
      colour: 'sand',
      heading: 'One range, three depths',
      text: 'Any six packs take 5% off, and any twelve take 10%.',
      buttonText: 'See the range',
    },
  ]);
  await writeSettings(tx, { partnerBrandId: velune.id });

  const inAWeek = addMilliseconds(shop.now, 7 * DURATION.day);
  for (const alert of [
    {
      placement: 'store',
      title: 'Cold-chain orders ship Monday to Wednesday',
      message: 'Order toxin by noon on Wednesday to have it this week.',
    },
    {
      placement: 'product',
      target: productOf(shop, 'Hydralis Eyes'),
      tone: 'warning',
      title: 'Back in stock next month',
    },
    {
      placement: 'checkout',
      target: productOf(shop, 'Aurelox 100'),
      title: 'Someone must sign for toxin',
      message: 'Put it in the fridge as soon as it arrives.',
    },
    {
      placement: 'brand',
      target: velune,
      tone: 'offer',
      title: 'Velune masterclass',
      message: 'Bookings are open for members.',
      startsAt: inAWeek,
    },
  ])
    await addAlert(shop, AlertDetails.parse(alert));
}
