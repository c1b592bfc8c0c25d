// Packs each smell's owner with the last second that it lasts, and compares sharks in pairs.
#include <stdio.h>
#define BASE 10000
#define OWNER(v) ((v) / BASE)
#define UNTIL(v) ((v) % BASE)

int n, m, k;
int smell[21][21];
int x[400], y[400], facing[400];
int likes[1600][4];
int gone[400];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

void spray(int now) {
    for (int s = 0; s < m; s++)
        if (!gone[s]) smell[x[s]][y[s]] = s * BASE + now + k;
}

void swim(int i, int now) {
    int empty = -1, mine = -1;
    for (int p = 0; p < 4; p++) {
        int d = likes[i * 4 + facing[i]][p];
        int nx = x[i] + dx[d], ny = y[i] + dy[d];
        if (nx < 1 || ny < 1 || nx > n || ny > n) continue;
        if (UNTIL(smell[nx][ny]) < now) {
            empty = d;
            break;
        }
        if (mine == -1 && OWNER(smell[nx][ny]) == i) mine = d;
    }
    int way = empty != -1 ? empty : mine;
    x[i] += dx[way], y[i] += dy[way];
    facing[i] = way;
}

int fight(void) {
    int lost = 0;
    for (int i = 0; i < m; i++) {
        if (gone[i]) continue;
        for (int j = i + 1; j < m; j++) {
            if (gone[j]) continue;
            if (x[i] == x[j] && y[i] == y[j]) { gone[j] = 1; lost++; }
        }
    }
    return lost;
}

int solve(void) {
    int out = 0, last_fight = 0;
    spray(0);
    for (int t = 1; t <= 1000; t++) {
        for (int s = 0; s < m; s++)
            if (!gone[s]) swim(s, t);
        int lost = fight();
        if (lost) last_fight = t;
        out += lost;
        if (out == m - 1) return last_fight;
        spray(t);
    }
    return -1;
}

int main(void) {
    int v;
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &v);
            if (v) x[v - 1] = i, y[v - 1] = j;
        }
    for (int i = 0; i < m; i++) scanf("%d", &v), facing[i] = v - 1;
    for (int i = 0; i < m * 16; i++) scanf("%d", &v), likes[i / 4][i % 4] = v - 1;
    printf("%d\n", solve());
    return 0;
}
