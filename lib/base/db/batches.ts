/** A photo is as large as a thousand other rows. */
export function rowsAtOnce(table: string, usual: number): number {
  return table === 'Photo' ? 2 : usual
}
