/** What each kind of import provides. Planning reads, and only `apply` writes, so a preview is the same code. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Permission } from '#shared/access/permissions.ts';
import type { Reading, RowChange } from '#shared/imports/contract.ts';
import type { Change } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Cell } from '../../documents/csv.ts';
import type { TableRow } from './table.ts';

export type Request = Reading & { now: string };

export interface RowProblem {
  row: number | null;
  /** The column's key, where the problem has one. */
  key?: string;
  message: string;
}

export interface Plan {
  problems: RowProblem[];
  changes: RowChange[];
  alsoAdded: string[];
  unknownSuppliers?: string[];
  apply: (change: Change) => Promise<void>;
}

export interface Importer {
  needs: Permission;
  /** Makes whoever else changes these records wait until the import ends. */
  lock: (tx: Db, request: Request) => Promise<unknown>;
  plan: (db: Db, rows: TableRow[], request: Request) => Promise<Plan>;
}

export interface Exporter {
  /** Headings first. */
  exportCells: (db: Db) => Promise<Cell[][]>;
}

/** SQLite's queries never wait, so a long import would otherwise keep every other call from being answered. */
export async function giveWay(done: number, every: number): Promise<void> {
  if (done % every === every - 1) await nextTurn();
}
