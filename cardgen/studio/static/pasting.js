// Tell an edit of a pasted list from another list, and keep its chosen rows through an edit.

const linesOf = (text) => text.split("\n").map((line) => line.trim());
const missingFrom = (lines, others) => {
  const there = new Set(others);
  return lines.filter((line) => line && !there.has(line)).length;
};

// Whether one line is the other with a letter or two mended, and so is still the same pupil.
function isMended(before, after) {
  const [short, long] = [before, after].sort((a, b) => a.length - b.length);
  let [start, end] = [0, 0];
  while (start < short.length && short[start] === long[start]) start++;
  while (start + end < short.length && short.at(-1 - end) === long.at(-1 - end)) end++;
  return start + end >= Math.max(2, long.length - 2);
}

// A list that only gains lines is the same list. One that is pasted over is not, whatever names
// the two have in common.
export function isAnotherList(before, after, replacesAll) {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const [lost, gained] = [missingFrom(old, fresh), missingFrom(fresh, old)];
  return replacesAll ? lost > 0 : lost > 1 && gained > 1;
}

// Renumbers rows such as "2-5,9". A line keeps its tick wherever it moves, and a new line is ticked.
export function movedRows(rows, before, after) {
  const spans = rows.split(",").map((span) => span.split("-"));
  const wasUsed = (index) => spans.some(([first, last = first]) => Number(first) <= index + 1 && index + 1 <= Number(last || Infinity));
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const used = fresh.flatMap((line, index) => {
    const was = old.length === fresh.length && !old.includes(line) && isMended(old[index], line) ? index : old[index] === line ? index : old.indexOf(line);
    return line && (was < 0 || wasUsed(was)) ? index + 1 : [];
  });
  return used.join(",") || "0";
}

// A row is known by its words alone, as in `lists.py`.
export const rowKey = (row) => row.replace(/[\s,;|=–—-]+/g, " ").trim();

// A line that is mended in its place keeps its level. It is ticked again, lest a new pupil get no sheet.
export function withMendedRow(corrections, before, after) {
  const [old, now] = [before, after].map((text) => text.split("\n").map(rowKey));
  const changed = old.flatMap((row, n) => (row === now[n] ? [] : [[row, now[n]]]));
  const [from, to] = changed[0] ?? [];
  if (old.length !== now.length || changed.length !== 1 || !isMended(from, to) || now.includes(from) || old.includes(to)) return { ...corrections };
  const edits = Object.entries(corrections.edits ?? {}).map(([key, edit]) =>
    key === `0 1 ${from}` ? [`0 1 ${to}`, [null, edit[1]]] : [key, edit],
  );
  return { ...corrections, edits: Object.fromEntries(edits) };
}
