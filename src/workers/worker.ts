import type { TaskRequest, TaskResponse } from './messages.js';
import { answerRequest } from './tasks.js';

/** Where each thread of the pool starts. */
export default async function work(request: TaskRequest): Promise<TaskResponse> {
  await import(request.file);
  return answerRequest(request);
}
