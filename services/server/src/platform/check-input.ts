import { inputFault } from './input-fault';
import { badRequest } from './refusal';

/** Refuses input that has an `inputFault`. */
export function checkInput(value: unknown): void {
  const fault = inputFault(value);
  if (fault) throw badRequest(fault);
}
