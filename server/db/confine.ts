/**
 * Binds a connection to one caller. Every select, join, update and delete gains its tables' tenancy
 * conditions, and a write that names another tenant is refused, so a handler cannot forget a filter.
 * Table names inside a raw `sql` fragment are out of its sight: use the query builder for those.
 */
import {
  AliasNode,
  AndNode,
  ColumnNode,
  type DeleteQueryNode,
  IdentifierNode,
  type InsertQueryNode,
  type JoinNode,
  OnNode,
  type OperationNode,
  OperationNodeTransformer,
  ParensNode,
  PrimitiveValueListNode,
  type QueryId,
  type SelectQueryNode,
  TableNode,
  type UpdateQueryNode,
  ValueNode,
  ValuesNode,
  WhereNode,
} from 'kysely';
import { notFound } from '../refusal.ts';
import type { Db } from './database.ts';
import { TENANCY } from './tables/index.ts';
import type { Reach, Tenancy } from './tenancy.ts';

// Queries arrive here with their names already in snake case.
const RULES = new Map<string, Tenancy>(
  Object.entries(TENANCY).map(([table, rule]) => [
    table.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    rule,
  ]),
);

/** Undefined for a subquery or a common table expression, whose own tables are confined where they are read. */
function tableOf(source: OperationNode | undefined): { alias: string; rule: Tenancy } | undefined {
  const table = source && AliasNode.is(source) ? source.node : source;
  if (!source || !table || !TableNode.is(table)) return undefined;
  const { name } = table.table.identifier;
  const rule = RULES.get(name);
  const alias = AliasNode.is(source) && IdentifierNode.is(source.alias) ? source.alias.name : name;
  return rule && { alias, rule };
}

const literalOf = (node: OperationNode | undefined): unknown =>
  node && ValueNode.is(node) ? node.value : undefined;

function both(existing: OperationNode | undefined, added: OperationNode): OperationNode {
  return existing ? AndNode.create(ParensNode.create(existing), added) : added;
}

class Confiner extends OperationNodeTransformer {
  readonly #reach: Reach;

  constructor(reach: Reach) {
    super();
    this.#reach = reach;
  }

  #conditionFor(source: OperationNode | undefined): OperationNode | undefined {
    const table = tableOf(source);
    return table?.rule.visible?.(table.alias, this.#reach).toOperationNode();
  }

  #narrow(
    where: WhereNode | undefined,
    sources: readonly (OperationNode | undefined)[],
  ): WhereNode | undefined {
    const conditions = sources
      .map((source) => this.#conditionFor(source))
      .filter((each) => each !== undefined);
    const narrowed = conditions.reduce<OperationNode | undefined>(both, where?.where);
    return narrowed && WhereNode.create(narrowed);
  }

  #requireWithinReach({ allowed }: NonNullable<Tenancy['owner']>, values: unknown[]): void {
    const mine: unknown[] = allowed(this.#reach);
    if (!values.every((value) => mine.includes(value))) throw notFound('record');
  }

  protected override transformSelectQuery(original: SelectQueryNode, queryId?: QueryId): SelectQueryNode {
    const node = super.transformSelectQuery(original, queryId);
    return { ...node, where: this.#narrow(node.where, node.from?.froms ?? []) };
  }

  protected override transformJoin(original: JoinNode, queryId?: QueryId): JoinNode {
    const node = super.transformJoin(original, queryId);
    const condition = this.#conditionFor(node.table);
    if (!condition) return node;
    if (node.joinType !== 'InnerJoin' && node.joinType !== 'LeftJoin') {
      throw new Error(`A ${node.joinType} would keep other tenants' rows. Use an inner or a left join.`);
    }
    return { ...node, on: OnNode.create(both(node.on?.on, condition)) };
  }

  protected override transformDeleteQuery(original: DeleteQueryNode, queryId?: QueryId): DeleteQueryNode {
    const node = super.transformDeleteQuery(original, queryId);
    return { ...node, where: this.#narrow(node.where, [...node.from.froms, ...(node.using?.tables ?? [])]) };
  }

  protected override transformUpdateQuery(original: UpdateQueryNode, queryId?: QueryId): UpdateQueryNode {
    const node = super.transformUpdateQuery(original, queryId);
    const owner = tableOf(node.table)?.rule.owner;
    if (owner) {
      const moves = (node.updates ?? []).filter(
        ({ column }) => ColumnNode.is(column) && column.column.name === owner.column,
      );
      this.#requireWithinReach(
        owner,
        moves.map(({ value }) => literalOf(value)),
      );
    }
    return { ...node, where: this.#narrow(node.where, [node.table, ...(node.from?.froms ?? [])]) };
  }

  protected override transformInsertQuery(original: InsertQueryNode, queryId?: QueryId): InsertQueryNode {
    const node = super.transformInsertQuery(original, queryId);
    const owner = tableOf(node.into)?.rule.owner;
    if (owner) {
      if (!node.values || !ValuesNode.is(node.values))
        throw new Error("A tenant's rows must be inserted as values.");
      const at = node.columns?.findIndex(({ column }) => column.name === owner.column) ?? -1;
      const tenants = node.values.values.map((row) =>
        PrimitiveValueListNode.is(row) ? row.values[at] : literalOf(row.values[at]),
      );
      this.#requireWithinReach(owner, tenants);
    }
    if (!node.onConflict?.updates) return node;
    const updateWhere = this.#narrow(node.onConflict.updateWhere, [node.into]);
    return { ...node, onConflict: { ...node.onConflict, updateWhere } };
  }
}

export function confine(db: Db, reach: Reach | 'network'): Db {
  if (reach === 'network') return db;
  return db.withPlugin({
    transformQuery: ({ node, queryId }) => new Confiner(reach).transformNode(node, queryId),
    transformResult: ({ result }) => Promise.resolve(result),
  });
}
