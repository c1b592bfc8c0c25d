// Fills a table of distances, then scans it for the nearest food.
#include <stdio.h>
#define INF 987654321

int n;
int sea[20][20];
int dist[20][20];
int qx[400], qy[400];
int dx[4] = {-1, 0, 0, 1}, dy[4] = {0, -1, 1, 0};
int sx, sy;
int size = 2;
int eaten;
int total;

void bfs(void) {
    int head = 0, tail = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) dist[i][j] = -1;
    dist[sx][sy] = 0;
    qx[tail] = sx, qy[tail++] = sy;
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
            if (dist[nx][ny] != -1) continue;
            if (sea[nx][ny] > size) continue;
            dist[nx][ny] = dist[x][y] + 1;
            qx[tail] = nx, qy[tail++] = ny;
        }
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) sx = i, sy = j, sea[i][j] = 0;
        }
    for (int meal = 0;; meal++) {
        bfs();
        int best = INF, bx = -1, by = -1;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (sea[r][c] == 0 || sea[r][c] >= size) continue;
                if (dist[r][c] == -1) continue;
                if (dist[r][c] < best) best = dist[r][c], bx = r, by = c;
            }
        if (bx == -1) break;
        total += best;
        sea[bx][by] = 0;
        sx = bx, sy = by;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", total);
    return 0;
}
