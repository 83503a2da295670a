/** A fault in the set-up or the arguments. The command line prints its message alone, with no stack. */
export class StartupError extends Error {}

export function causeOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses as one error with no message.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
