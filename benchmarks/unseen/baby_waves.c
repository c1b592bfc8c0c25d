// Searches wave by wave with a ring of packed cells, and stamps the cells that it has visited.
#include <stdio.h>
#define RING 512
#define BASE 100

int n, a[20][20];
int visited[20][20];
int stamp;
int ring[RING], in, out;
int my[4] = {0, 1, 0, -1}, mx[4] = {1, 0, -1, 0};
int y, x, big = 2, ate, answer;

void push(int r, int c) {
    visited[r][c] = stamp;
    ring[in++ % RING] = r * BASE + c;
}

int hunt(void) {
    stamp++;
    in = out = 0;
    push(y, x);
    for (int step = 1; out < in; step++) {
        int ty = 99, tx = 99, hit = 0;
        for (int left = in - out; left > 0; left--) {
            int cell = ring[out++ % RING];
            for (int i = 0; i < 4; i++) {
                int r = cell / BASE + my[i], c = cell % BASE + mx[i];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (visited[r][c] == stamp || a[r][c] > big) continue;
                push(r, c);
                if (a[r][c] == 0 || a[r][c] == big) continue;
                if (r < ty || (r == ty && c < tx)) ty = r, tx = c, hit = 1;
            }
        }
        if (hit) {
            a[ty][tx] = 0;
            y = ty, x = tx;
            return step;
        }
    }
    return 0;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &a[i / n][i % n]);
        if (a[i / n][i % n] == 9) y = i / n, x = i % n;
    }
    a[y][x] = 0;
    for (int swim; (swim = hunt()) > 0;) {
        answer += swim;
        ate++;
        if (ate == big) ate = 0, big++;
    }
    printf("%d\n", answer);
    return 0;
}
