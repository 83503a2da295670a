/** A cell that holds something, as a reader finds it. Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
  text: string;
}
