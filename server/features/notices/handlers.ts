import { listTasks } from '#shared/notices/contract.ts';
import { signedIn } from '../../http/access.ts';
import { handleQuery, type Handler } from '../../http/handler.ts';
import { readTasks } from './tasks.ts';

export const noticeHandlers: Handler[] = [
  handleQuery(listTasks, {
    access: signedIn,
    run: async (context) => ({
      tasks: await readTasks({ ...context, root: context.services.database.read }),
    }),
  }),
];
