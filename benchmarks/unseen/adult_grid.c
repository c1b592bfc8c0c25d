// Reads by the line, sweeps a grid of sharks into the next one, and keeps a list of the smells.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define NOBODY 987654321

struct Smell {
    int row, col, life;
};

int size, sharks, life;
int grid[20][20], next[20][20];
int whose[20][20];
int slot[20][20];
struct Smell smells[400];
int smell_count;
int head[401], table[401][4][4];
int step_row[4] = {-1, 1, 0, 0}, step_col[4] = {0, 0, -1, 1};
char line[2048], *cursor;

void read_line(void) { cursor = fgets(line, sizeof line, stdin); }
int number(void) { return strtol(cursor, &cursor, 10); }

void leave_smells(void) {
    for (int r = 0; r < size; r++)
        for (int c = 0; c < size; c++) {
            if (grid[r][c] == 0) continue;
            if (whose[r][c] == 0) slot[r][c] = smell_count++;
            smells[slot[r][c]] = (struct Smell){r, c, life};
            whose[r][c] = grid[r][c];
        }
}

void age_smells(void) {
    int kept = 0;
    for (int i = 0; i < smell_count; i++) {
        struct Smell s = smells[i];
        if (--s.life == 0) whose[s.row][s.col] = 0;
        else slot[s.row][s.col] = kept, smells[kept++] = s;
    }
    smell_count = kept;
}

void go(int who, int r, int c) {
    for (int i = 0; i < 8; i++) {
        int d = table[who][head[who]][i % 4];
        int nr = r + step_row[d], nc = c + step_col[d];
        if (nr < 0 || nc < 0 || nr >= size || nc >= size) continue;
        if (whose[nr][nc] != (i < 4 ? 0 : who)) continue;
        head[who] = d;
        if (who < next[nr][nc]) next[nr][nc] = who;
        return;
    }
}

int sweep(void) {
    int sum = 0;
    for (int i = 0; i < 400; i++) next[i / 20][i % 20] = NOBODY;
    for (int r = 0; r < size; r++)
        for (int c = 0; c < size; c++)
            if (grid[r][c]) go(grid[r][c], r, c);
    for (int r = 0; r < size; r++)
        for (int c = 0; c < size; c++) {
            grid[r][c] = next[r][c] == NOBODY ? 0 : next[r][c];
            sum += grid[r][c];
        }
    return sum == 1;
}

int main(void) {
    read_line();
    size = number(), sharks = number(), life = number();
    for (int r = 0; r < size; r++) {
        read_line();
        for (int c = 0; c < size; c++) grid[r][c] = number();
    }
    read_line();
    for (int s = 1; s <= sharks; s++) head[s] = number() - 1;
    for (int s = 1; s <= sharks; s++)
        for (int d = 0; d < 4; d++) {
            read_line();
            for (int i = 0; i < 4; i++) table[s][d][i] = number() - 1;
        }
    int second = 0;
    while (1) {
        leave_smells();
        second++;
        int done = sweep();
        if (second > 1000) { second = -1; break; }
        if (done) break;
        age_smells();
    }
    printf("%d\n", second);
    return 0;
}
