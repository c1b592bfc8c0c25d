#include <stdio.h>
int n, m, k, row[401], col[401], way[401], out[401], line[401][5][4], who[20][20], until[20][20];
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};

int pick(int s, int t) {
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 4; i++) {
            int d = line[s][way[s]][i], r = row[s] + dr[d], c = col[s] + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= n) continue;
            if (pass ? who[r][c] == s : until[r][c] < t) return d;
        }
    return 0;
}

int main(void) {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0, s; i < n * n; i++)
        if (scanf("%d", &s), s) who[row[s] = i / n][col[s] = i % n] = s, until[i / n][i % n] = k;
    for (int s = 1; s <= m; s++) scanf("%d", way + s);
    for (int i = 0; i < m * 16; i++) scanf("%d", &line[i / 16 + 1][i / 4 % 4 + 1][i % 4]);
    for (int t = 1, left = m; t <= 1000; t++) {
        for (int s = 1; s <= m; s++)
            if (!out[s]) way[s] = pick(s, t);
        for (int s = 1; s <= m; s++) {
            if (out[s]) continue;
            int r = row[s] += dr[way[s]], c = col[s] += dc[way[s]];
            if (until[r][c] == t + k) out[s] = 1, left--;
            else who[r][c] = s, until[r][c] = t + k;
        }
        if (left == 1) return printf("%d\n", t), 0;
    }
    puts("-1");
}
