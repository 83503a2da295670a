import { Book, type Message } from '@tradecraft/contracts';
import { serveCapped } from '../../platform/capped-work';
import { explainIssues, inputFault } from '../../platform/input-fault';

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Gives null for a file of another kind. */
function work(bytes: Uint8Array): { book: Book } | { fault: Message } | null {
  const content = parsed(bytes);
  if (typeof content !== 'object' || content === null || !('rulings' in content)) return null;
  const fault = inputFault(content);
  if (fault) return { fault };
  const { data, error } = Book.safeParse(content);
  return error ? { fault: explainIssues(error.issues) } : { book: data };
}
export type BookWork = typeof work;

serveCapped(work);
