import type { Problem } from '@tradecraft/contracts';

/** A refusal, whose `message` is fit to show. Status 0 means that no answer came. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(readonly problem: Omit<Problem, 'title'>) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

/** Whether the same request may succeed later. */
export const isTransient = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);
