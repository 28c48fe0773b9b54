import { Duration } from 'luxon';
import type { Recording } from '#shared/recordings/contract.ts';
import { RECORDED_PAGE_LABELS } from '#shared/recordings/pages.ts';

export const formatLength = (milliseconds: number): string =>
  Duration.fromMillis(milliseconds).toFormat('m:ss');

export const namePages = ({ pages }: Recording): string =>
  pages.map((page) => RECORDED_PAGE_LABELS[page]).join(', ');
