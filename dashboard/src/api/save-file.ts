import type { RouteName } from '@tradecraft/contracts';
import type { Given } from './address';
import { respond, type Input } from './client';

/** For a file that takes time or can be refused. A plain link would show neither. */
export async function saveFile<Name extends RouteName>(
  name: Name,
  ...input: Given<Input<Name>>
): Promise<void> {
  const response = await respond(name, ...input);
  const href = URL.createObjectURL(await response.blob());
  const download = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  Object.assign(document.createElement('a'), { href, download }).click();
  // Safari reads the address only after it has asked whether to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
