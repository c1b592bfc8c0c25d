// Keeps an owner and a timer for each cell, and moves the sharks in the order of their numbers.
#include <stdio.h>
#include <string.h>

typedef struct {
    int r, c, dir, dead;
} Shark;

int N, M, K;
Shark shark[401];
int order[401][5][4];
int owner[20][20];
int timer[20][20];
int taken[20][20];
int dr[5] = {0, -1, 1, 0, 0}, dc[5] = {0, 0, 0, -1, 1};
int alive;

int look(int id, int wanted) {
    for (int i = 0; i < 4; i++) {
        int d = order[id][shark[id].dir][i];
        int r = shark[id].r + dr[d], c = shark[id].c + dc[d];
        if (r < 0 || r >= N || c < 0 || c >= N) continue;
        if (owner[r][c] == wanted) return d;
    }
    return 0;
}

void move(void) {
    memset(taken, 0, sizeof taken);
    for (int id = 1; id <= M; id++) {
        if (shark[id].dead) continue;
        int d = look(id, 0);
        if (d == 0) d = look(id, id);
        int r = shark[id].r += dr[d], c = shark[id].c += dc[d];
        shark[id].dir = d;
        if (taken[r][c]) shark[id].dead = 1, alive--;
        else taken[r][c] = id;
    }
}

void fade(void) {
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++)
            if (timer[r][c] > 0 && --timer[r][c] == 0) owner[r][c] = 0;
}

void mark(void) {
    for (int s = 1; s <= M; s++) {
        if (shark[s].dead) continue;
        int r = shark[s].r, c = shark[s].c;
        owner[r][c] = s, timer[r][c] = K;
    }
}

int main(void) {
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            int id;
            scanf("%d", &id);
            if (id > 0) shark[id].r = r, shark[id].c = c;
        }
    for (int i = 1; i <= M; i++) scanf("%d", &shark[i].dir);
    for (int i = 1; i <= M; i++)
        for (int d = 1; d <= 4; d++)
            for (int j = 0; j < 4; j++) scanf("%d", &order[i][d][j]);
    alive = M;
    mark();
    int t = 0;
    while (alive > 1 && t < 1000) {
        move();
        fade();
        mark();
        t++;
    }
    printf("%d\n", alive == 1 ? t : -1);
    return 0;
}
