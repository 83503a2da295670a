import { z } from 'zod';

export const FileQuery = z.object({
  encoding: z.string().max(40).optional().describe('Such as `windows-1252`. Overrides the guess.'),
  sheet: z.string().max(100).optional().describe("The name of a workbook's sheet. Overrides the guess."),
});
export type FileQuery = z.infer<typeof FileQuery>;

export const LeftOut = z.object({
  row: z.int().describe('0 for a column, a sheet or a field.'),
  text: z.string(),
  reason: z.enum([
    'title',
    'heading',
    'column',
    'sheet',
    'field',
    'remark',
    'symbols',
    'nobody',
    'repeated',
    'replaced',
    'unmatched',
  ]),
});
export type LeftOut = z.infer<typeof LeftOut>;

/** How a file was read, and what of it was not. */
export const FileAccount = z.object({
  encoding: z.string().optional().describe('What the text was read as. A workbook has none.'),
  sheet: z.string().optional().describe('The sheet of a workbook that was read.'),
  sheets: z.array(z.string()).optional().describe('All its sheets that hold something.'),
  ignored: z.array(z.string()).describe('Each heading, title or line that was left out.'),
  leftOut: z.array(LeftOut).describe('The same, with where and why.'),
});
export type FileAccount = z.infer<typeof FileAccount>;
