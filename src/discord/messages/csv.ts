/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Where a spreadsheet would see a formula, a number, a date or a truth value. Some split a line at
 * semicolons, which makes what follows one a cell too.
 */
const NOT_TEXT = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\s.($#]*\p{Nd}|(?:true|false)$)/giu;

function formatCell(cell: string | number): string {
  if (typeof cell === 'number') return String(cell);
  const text = cell.replace(NOT_TEXT, "'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A table in which text stays text when a spreadsheet opens it. */
export function formatCsv(rows: readonly (readonly (string | number)[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(formatCell).join(',')}\r\n`).join('');
}
