// Only some rows are laid out at a time, which keeps a class of thousands quick.
const table = document.getElementById("students");
const [search, filter, more, tally] = ["search", "filter", "more", "tally"].map((id) => document.getElementById(id));
const rows = [...table.tBodies[0].rows];
const step = Number(table.dataset.step);
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const words = new Map(rows.map((row) => [row, plain(`${row.cells[0].textContent} ${row.cells[1].textContent}`)]));
let limit = step;

function show() {
  const wanted = plain(search.value).split(/\s+/);
  const matching = rows.filter(
    (row) => row.dataset.is.includes(filter.value) && wanted.every((word) => words.get(row).includes(word)),
  );
  const visible = matching.slice(0, limit);
  visible.forEach((row) => (row.hidden = false));
  table.tBodies[0].replaceChildren(...visible);
  more.hidden = matching.length <= limit;
  tally.textContent = `Showing ${visible.length} of ${matching.length}`;
}

function sortBy(header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const compare = header.classList.contains("number") ? (a, b) => a - b : collator.compare;
  const keys = new Map(rows.map((row) => [row, row.cells[header.cellIndex].textContent]));
  rows.sort((one, other) => {
    const [a, b] = [keys.get(one), keys.get(other)];
    return a && b ? sign * compare(a, b) : !a - !b; // a blank is not a zero: it goes last
  });
  show();
}

search.oninput = filter.onchange = show;
more.onclick = () => {
  limit += 5 * step;
  show();
};
table.querySelectorAll("th").forEach((header) => (header.onclick = () => sortBy(header)));
show();
