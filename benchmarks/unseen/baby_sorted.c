// Counts cells from 1, reads by the line, lists all food in reach and sorts the list.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int r, c;
    int d;
} Node;

int N;
int map[22][22];
int seen[22][22];
Node queue[401];
Node food[400];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
Node shark;
int level = 2, hunger = 2;
int fish;

int compare(const void *one, const void *other) {
    Node a = *(const Node *)one, b = *(const Node *)other;
    if (a.d != b.d) return a.d - b.d;
    return a.r != b.r ? a.r - b.r : a.c - b.c;
}

int search(void) {
    int front = 0, rear = 0, found = 0;
    memset(seen, 0, sizeof seen);
    seen[shark.r][shark.c] = 1;
    queue[rear++] = (Node){shark.r, shark.c, 0};
    while (front != rear) {
        Node now = queue[front++];
        for (int i = 0; i < 4; i++) {
            Node to = {now.r + dr[i], now.c + dc[i], now.d + 1};
            if (to.r < 1 || to.r > N || to.c < 1 || to.c > N) continue;
            int there = map[to.r][to.c];
            if (seen[to.r][to.c] || there > level) continue;
            seen[to.r][to.c] = 1;
            if (there > 0 && there < level) food[found++] = to;
            queue[rear++] = to;
        }
    }
    return found;
}

int main(void) {
    char line[128];
    int seconds = 0;
    N = atoi(fgets(line, sizeof line, stdin));
    for (int r = 1; r <= N; r++) {
        char *at = fgets(line, sizeof line, stdin);
        for (int c = 1; c <= N; c++) {
            int value = strtol(at, &at, 10);
            if (value == 9) shark = (Node){r, c, 0};
            else map[r][c] = value;
            if (value >= 1 && value <= 6) fish++;
        }
    }
    while (fish > 0) {
        int count = search();
        if (count == 0) break;
        qsort(food, count, sizeof(Node), compare);
        shark = food[0];
        map[shark.r][shark.c] = 0;
        seconds += shark.d;
        fish--;
        if (--hunger == 0) hunger = ++level;
    }
    printf("%d\n", seconds);
    return 0;
}
