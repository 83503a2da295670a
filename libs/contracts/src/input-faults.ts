import type { z } from 'zod';
import { input } from './i18n/en/refusals/input';
import { message, type Message } from './i18n/message';

const { fault: FAULTS, label: LABELS } = input;

type Fault = keyof typeof FAULTS;
type Issue = z.core.$ZodIssue;

/** The error of a schema's own check: a code, which `explainIssue` words. */
export const fault = (code: Fault) => code;

const LONGEST_QUOTE = 200;
const quote = (values: readonly unknown[]) => values.map(String).join(', ').slice(0, LONGEST_QUOTE);

/** A form's field goes by its everyday name. For any other, a program needs the path. */
function labelOf(path: readonly PropertyKey[]): Message {
  const name = path.map(String).join('.');
  if (name === '') return message('refusal.input.whole');
  return Object.hasOwn(LABELS, name)
    ? message(`refusal.input.label.${name as keyof typeof LABELS}`)
    : message('refusal.input.path', { path: name.slice(0, LONGEST_QUOTE) });
}

/** Says what is wrong with one part of a request or a record. */
export function explainIssue(issue: Issue): Message {
  const field = labelOf(issue.path);
  if (Object.hasOwn(FAULTS, issue.message)) {
    const { limit = 0 } = (issue.code === 'custom' && issue.params) || {};
    return message(`refusal.input.fault.${issue.message as Fault}`, { field, limit: Number(limit) });
  }
  switch (issue.code) {
    case 'invalid_type':
      return message('refusal.input.wrongType', { field, type: issue.expected });
    case 'too_small':
      return message('refusal.input.tooSmall', { field, kind: issue.origin, limit: Number(issue.minimum) });
    case 'too_big':
      return message('refusal.input.tooBig', { field, kind: issue.origin, limit: Number(issue.maximum) });
    case 'invalid_value':
      return message('refusal.input.notOneOf', { field, values: quote(issue.values) });
    case 'unrecognized_keys':
      return message('refusal.input.unknownFields', { field, names: quote(issue.keys) });
    case 'invalid_union':
      if ('options' in issue && issue.options)
        return message('refusal.input.notOneOf', { field, values: issue.options.map(String).join(', ') });
      return message('refusal.input.malformed', { field });
    default:
      return message('refusal.input.malformed', { field });
  }
}
