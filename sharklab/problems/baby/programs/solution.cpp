#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

int n, board[20][20], dist[20][20];
int row, col, sharkSize = 2;  // @start

void bfs() {  // @bfs
    for (int r = 0; r < n; r++)  // @fresh
        for (int c = 0; c < n; c++) dist[r][c] = -1;
    dist[row][col] = 0;  // @fresh
    queue<pair<int, int>> q;  // @fresh
    q.push({row, col});  // @fresh
    // @todo distances
    while (!q.empty()) {  // @spread
        int r = q.front().first, c = q.front().second;  // @pop
        q.pop();  // @pop
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;  // @edge
            if (dist[nr][nc] != -1) continue;  // @seen
            if (board[nr][nc] > sharkSize) continue;  // @wall
            dist[nr][nc] = dist[r][c] + 1;  // @push
            q.push({nr, nc});  // @push
        }
    }
    // @end
}  // @done

void readInput() {  // @read_input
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

Meal nextMeal() {  // @next_meal
    bfs();
    Meal best = {-1, -1, -1};
    // @todo first-meal
    vector<tuple<int, int, int>> candidates;  // @choose
    for (int r = 0; r < n; r++) {  // @choose
        for (int c = 0; c < n; c++) {
            int fish = board[r][c];
            if (dist[r][c] > 0 && 0 < fish && fish < sharkSize)
                candidates.push_back({dist[r][c], r, c});  // @candidate
        }
    }
    sort(candidates.begin(), candidates.end());  // @choose
    if (!candidates.empty())  // @best
        tie(best.dist, best.row, best.col) = candidates[0];
    // @end
    return best;
}

// @end
// @divider
int main() {
    readInput();
    // @only distances
    // bfs();
    // for (int r = 0; r < n; r++) {
    //     for (int c = 0; c < n; c++) cout << dist[r][c] << " ";
    //     cout << "\n";
    // }
    // @end
    // @only first-meal
    // Meal meal = nextMeal();
    // cout << meal.row << " " << meal.col << " " << meal.dist;
    // @end
    // @only whole-run
    int seconds = 0, eaten = 0;
    // @todo whole-run
    while (true) {  // @solve
        Meal meal = nextMeal();
        if (meal.dist == -1) break;  // @stop
        seconds += meal.dist;  // @swim
        row = meal.row;  // @swim
        col = meal.col;  // @swim
        board[row][col] = 0;  // @eat
        eaten++;  // @eat
        if (eaten == sharkSize) {  // @eat
            sharkSize++;  // @grow
            eaten = 0;  // @grow
        }
    }
    // @end
    cout << seconds << "\n";
    // @end
}
