import { errorCode } from '../../db/database.ts';

const DISK_PROBLEMS: [RegExp, string][] = [
  [/^(ENOENT|ENOTDIR)$/, 'That folder or file was not found. If it is on a drive, plug the drive in.'],
  [/^(EACCES|EPERM|EROFS)$/, 'Viridian is not allowed to use that folder or file.'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)$/, 'The disk is full.'],
  [/^EISDIR$/, 'That is a folder. Choose one of the backups in it.'],
  [/^EFBIG$/, 'That disk cannot hold a file this large. Format it as exFAT or NTFS.'],
];

export function describeDiskProblem(error: unknown): string {
  const known = DISK_PROBLEMS.find(([codes]) => codes.test(errorCode(error)))?.[1];
  return known ?? (error instanceof Error ? error.message : String(error));
}
