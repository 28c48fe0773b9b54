import { z } from 'zod';
import { NoInput, query } from '../api/call.ts';

export const Task = z.object({
  title: z.string(),
  detail: z.string(),
  path: z.string().describe("The page to open, below the area's prefix."),
  isUrgent: z.boolean(),
});
export type Task = z.infer<typeof Task>;

export const listTasks = query({
  summary: 'What is waiting for me',
  path: '/api/v1/tasks',
  input: NoInput,
  result: z.object({ tasks: z.array(Task) }),
});
