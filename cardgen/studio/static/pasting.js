// Tell an edit of a pasted list from another list, and keep its chosen rows through an edit.

const linesOf = (text) => text.split("\n").map((line) => line.trim());
const missingFrom = (lines, others) => {
  const there = new Set(others);
  return lines.filter((line) => line && !there.has(line)).length;
};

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
    const was = old.length === fresh.length && !old.includes(line) && old[index] ? index : old[index] === line ? index : old.indexOf(line);
    return line && (was < 0 || wasUsed(was)) ? index + 1 : [];
  });
  return used.join(",") || "0";
}
