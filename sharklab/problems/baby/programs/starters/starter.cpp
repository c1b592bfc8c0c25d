#include <iostream>
#include <queue>
#include <utility>
using namespace std;

const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

int n, board[20][20], dist[20][20];
int row, col, sharkSize = 2;

void bfs() {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) dist[r][c] = -1;
    dist[row][col] = 0;
    queue<pair<int, int>> q;
    q.push({row, col});
    // @todo distances
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (dist[nr][nc] != -1) continue;
            if (board[nr][nc] > sharkSize) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    // @end
}

void readInput() {
    cin >> n;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            cin >> board[r][c];
            if (board[r][c] == 9) {
                row = r;
                col = c;
                board[r][c] = 0;
            }
        }
    }
}

// @from first-meal
struct Meal {
    int row, col, dist;
};

Meal nextMeal() {
    bfs();
    Meal best = {-1, -1, -1};
    // @todo first-meal
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (dist[r][c] == -1 || board[r][c] == 0) continue;
            if (board[r][c] >= sharkSize) continue;
            if (best.dist == -1 || dist[r][c] < best.dist)
                best = {r, c, dist[r][c]};
        }
    }
    // @end
    return best;
}

// @end
// @divider
int main() {
    readInput();
    // @only distances
    bfs();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cout << dist[r][c] << " ";
        cout << "\n";
    }
    // @end
    // @only first-meal
    Meal meal = nextMeal();
    cout << meal.row << " " << meal.col << " " << meal.dist;
    // @end
    // @only whole-run
    int seconds = 0, eaten = 0;
    // @todo whole-run
    while (true) {
        Meal meal = nextMeal();
        if (meal.dist == -1) break;
        seconds += meal.dist;
        row = meal.row;
        col = meal.col;
        board[row][col] = 0;
        eaten++;
        if (eaten == sharkSize) {
            sharkSize++;
            eaten = 0;
        }
    }
    // @end
    cout << seconds << "\n";
    // @end
}
