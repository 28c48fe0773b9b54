import { newId } from '#server/db/database.ts';
import { wordsOf } from '#shared/shop/typos.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { copierOf } from './copier.ts';

const QUALITIES = 'Calming Firming Sterile Gentle Intensive Daily Barrier Clarifying Hydrating Fine'.split(
  ' ',
);
export const INGREDIENTS = (
  'Retinol Peptide Ceramide Niacinamide Collagen Arnica Silicone Zinc Glycolic Salicylic ' +
  'Squalane Panthenol Azelaic Lactic Copper Aloe Urea Ferulic Bakuchiol Mandelic'
).split(' ');
const FORMS = 'Serum Cream Gel Mask Cleanser Balm Peel Mist Dressing Lotion'.split(' ');

/** Fills the shop up to `count` products, all with counted stock. One in ten has a price for the clinics' contract. */
export function addProducts(db, random, count, clinicIds) {
  const all = (query) => db.prepare(query).all();
  const addProduct = copierOf(db, 'store_products', "name like '%Sunscreen%'");
  const [file, adjust, addAdjustment, addParty] = [
    'product_categories',
    'adjusted_prices',
    'price_adjustments',
    'adjustment_clinics',
  ].map((table) => copierOf(db, table));
  const addWord = db.prepare('insert or ignore into search_words values (?)');
  const [brands, categories] = [all('select id, name from brands'), all('select id, name from categories')];
  const suppliers = all('select id from suppliers where minimum_order = 0');
  const adjustmentId = addAdjustment({ name: 'Network contract', searchText: 'network contract' }).id;
  for (const clinicId of clinicIds) addParty({ adjustmentId, clinicId });

  const [{ existing, last }] = all('select count(*) as existing, max(position) as last from store_products');
  for (let number = existing; number < count; number++) {
    const [id, brand, category] = [newId(), random.pick(brands), random.pick(categories)];
    const name = `${[QUALITIES, INGREDIENTS, FORMS].map(random.pick).join(' ')} ${random.between(1, 50) * 10} mL`;
    const [code, position, price] = [`NET-${number}`, last + number, random.between(10, 400) * 100];
    const searchText = searchTextOf(name, brand.name, '', 'Skincare', '', code, '', category.name);
    addProduct({
      id,
      leadId: id,
      supplierId: random.pick(suppliers).id,
      brandId: brand.id,
      familyId: null,
      name,
      code,
      price,
      stock: 1_000_000,
      position,
      brandPosition: position,
      codeText: searchTextOf(code),
      titleText: searchTextOf(name),
      searchText,
    });
    file({ leadId: id, categoryId: category.id, position });
    for (const word of wordsOf(searchText)) addWord.run(word);
    if (number % 10 === 0) adjust({ adjustmentId, productId: id, price: price - 500 });
  }
  db.prepare("update counters set value = ? where name = 'catalogue'").run(last + count);
}
