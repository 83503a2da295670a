import { english } from '@tradecraft/contracts';
import { readTable } from '..';

export async function rowsOf(input, options?) {
  const table = await readTable(input, options);
  if ('rows' in table) return table.rows;
  throw new Error(
    'fault' in table ? `Row ${table.fault.row}: ${english.render(table.fault.reason)}` : 'JSON',
  );
}
