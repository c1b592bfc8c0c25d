const [n, ...sea] = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let [at, size, ate, total] = [sea.indexOf(9), 2, 0, 0];
sea[at] = 0;
for (;;) {
  const dist = new Map([[at, 0]]);
  for (const [p, d] of dist) {
    for (const x of [p - n, p % n ? p - 1 : -1, (p + 1) % n ? p + 1 : -1, p + n]) {
      if (sea[x] <= size && !dist.has(x)) dist.set(x, d + 1);
    }
  }
  const food = [...dist].filter(([p]) => sea[p] > 0 && sea[p] < size);
  if (!food.length) break;
  food.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  at = food[0][0];
  total += food[0][1];
  sea[at] = 0;
  if (++ate === size) [size, ate] = [size + 1, 0];
}
console.log(total);
