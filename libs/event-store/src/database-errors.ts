/** Connection, rollback (deadlock), resources, shutdown or timeout, system; a lock not won, an idle or read-only session. */
const TRANSIENT_STATE = /^((08|40|53|57|58)...|55P03|25P03|25006)$/;
const NETWORK_CODE = /^(ECONN[A-Z]+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** pg gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|connect ENOENT)|is not queryable$/;

function fieldOf(error: unknown, field: 'code' | 'message' | 'cause'): unknown {
  return typeof error === 'object' && error !== null ? Reflect.get(error, field) : undefined;
}

/** In a form that Postgres can store. */
export const messageOf = (error: unknown): string =>
  String(fieldOf(error, 'message') ?? error).replaceAll('\0', '');

/** On a full disk Postgres may also refuse new connections, with the code of an internal error. */
export const isDiskFull = (error: unknown): boolean =>
  fieldOf(error, 'code') === '53100' || messageOf(error).startsWith('could not write init file');

export const isReadOnly = (error: unknown): boolean => fieldOf(error, 'code') === '25006';

/** Whether the database was away or busy, so that the same work may well succeed later. */
export function isTransient(error: unknown): boolean {
  const code = String(fieldOf(error, 'code'));
  if (TRANSIENT_STATE.test(code) || NETWORK_CODE.test(code) || isDiskFull(error)) return true;
  const cause = fieldOf(error, 'cause');
  return LOST_CONNECTION.test(messageOf(error)) || (cause !== undefined && isTransient(cause));
}

/** Whether Postgres refused a value: bad data, a broken constraint or an exceeded limit. Nothing was committed. */
export const isRefusedValue = (error: unknown): boolean =>
  /^(22|23|54)...$/.test(String(fieldOf(error, 'code')));
