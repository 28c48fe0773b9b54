/** What is given at a visit. Until the visit is completed, it is the plan. */
import { z } from 'zod';
import { Id, Quantity } from '../api/fields.ts';
import { Spot } from '../face-map/face.ts';
import { sum } from '../values/decimal.ts';
import { formatQuantity, Unit } from '../values/quantity.ts';

const PointDetails = z.object({
  productId: Id,
  batchId: Id.nullable().default(null),
  areaId: Id,
  methodId: Id.nullable().default(null),
  quantity: Quantity,
  spot: Spot.nullable().default(null).describe('Null for a dose that is not on the face map.'),
});

export const Waste = z.object({ batchId: Id, quantity: Quantity });
export type Waste = z.infer<typeof Waste>;

export const ChartDetails = z.object({
  treatmentPlans: z.array(PointDetails).max(300),
  wastage: z
    .array(Waste)
    .max(30)
    .default([])
    .describe('Drawn up and not given, from batches that the chart uses.'),
});
export type ChartDetails = z.infer<typeof ChartDetails>;

/** Names are as they were when it was charted. */
export const Point = PointDetails.extend({
  productName: z.string(),
  unit: Unit,
  batchNumber: z.string(),
  areaName: z.string(),
  methodName: z.string(),
});
export type Point = z.infer<typeof Point>;

export const Chart = z.object({ treatmentPlans: z.array(Point), wastage: z.array(Waste) });
export type Chart = z.infer<typeof Chart>;

export interface ProductTotal extends Pick<Point, 'productId' | 'productName' | 'unit' | 'quantity'> {
  areas: Pick<Point, 'areaId' | 'areaName' | 'quantity'>[];
}

/** One total for each value of `key`, in the order that they first appear, with the first row's other fields. */
export function totalsBy<Row extends { quantity: number }>(rows: Row[], key: (row: Row) => unknown): Row[] {
  return [...Map.groupBy(rows, key).values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({ ...first, quantity: sum(group.map(({ quantity }) => quantity)) })),
  );
}

/** Never across products: the units of two toxins are not comparable. */
export function totalsByProduct(points: Point[]): ProductTotal[] {
  return totalsBy(points, ({ productId }) => productId).map(({ productId, productName, unit, quantity }) => ({
    productId,
    productName,
    unit,
    quantity,
    areas: totalsBy(
      points.filter((point) => point.productId === productId),
      ({ areaId }) => areaId,
    ).map((area) => ({ areaId: area.areaId, areaName: area.areaName, quantity: area.quantity })),
  }));
}

/** "Aurelox 100: 20 units (Frown lines, Forehead)", a line a product. */
export function describeDoses(points: Point[]): string {
  return totalsByProduct(points)
    .map(
      ({ productName, quantity, unit, areas }) =>
        `${productName}: ${formatQuantity(quantity, unit)} (${areas.map(({ areaName }) => areaName).join(', ')})`,
    )
    .join('\n');
}
