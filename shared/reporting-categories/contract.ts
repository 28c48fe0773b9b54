import type { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Id, Saved, SecondId, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { BranchDetails, ListedBranch } from '../categories/contract.ts';

const BASE = '/api/v1/admins/reporting-category';

const ReportingCategory = ListedBranch.extend(SecondId);
export type ReportingCategory = z.infer<typeof ReportingCategory>;

export const listReportingCategories = query({
  summary: 'List reporting categories, each followed by those under it',
  path: `${BASE}/list`,
  aliases: [`${BASE}/all/list`],
  input: listInput(['path']),
  result: pageOf(ReportingCategory),
});

export const getReportingCategory = query({
  summary: 'Read a reporting category',
  path: `${BASE}/details/:id`,
  input: ById,
  result: ReportingCategory,
});

export const createReportingCategory = command({
  summary: 'Add a reporting category',
  path: `${BASE}/create`,
  input: BranchDetails,
  result: Saved,
});

export const updateReportingCategory = command({
  summary: 'Change or move a reporting category',
  path: `${BASE}/update/:id`,
  input: BranchDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const deleteReportingCategory = command({
  summary: 'Delete a reporting category that has none under it. Its products stay',
  method: 'DELETE',
  path: `${BASE}/delete/:id`,
  input: ById,
  result: Saved,
});
