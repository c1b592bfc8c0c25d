#include <algorithm>
#include <iostream>
#include <set>
#include <stdexcept>
#include <tuple>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
const int MAX_N = 20, MAX_SHARKS = MAX_N * MAX_N;
const int DR[] = {0, -1, 1, 0, 0};  // @steps
const int DC[] = {0, 0, 0, -1, 1};  // @steps

struct Smell {
    int owner, timer;
};

int n, m, k;
Grid grid;  // @store
int direction[MAX_SHARKS + 1];  // @store
int priority[MAX_SHARKS + 1][5][4];  // @store
set<int> alive;  // @store
Smell smell[MAX_N][MAX_N];  // @store

void read_input() {
    cin >> n >> m >> k;
    grid.assign(n, vector<int>(n));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            cin >> grid[r][c];
    for (int shark = 1; shark <= m; shark++) {
        cin >> direction[shark];
        alive.insert(shark);
    }
    for (int shark = 1; shark <= m; shark++)
        for (int d = 1; d <= 4; d++)
            for (int i = 0; i < 4; i++)
                cin >> priority[shark][d][i];
}

int choose(int shark, int r, int c) {  // @choose
    for (int wanted : {0, shark}) {
        for (int d : priority[shark][direction[shark]]) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                continue;
            if (smell[nr][nc].owner == wanted)
                return d;
        }
    }
    throw logic_error("a shark can always go back");
}

Grid move_sharks() {  // @move
    vector<tuple<int, int, int, int>> moves;  // @plan
    for (int r = 0; r < n; r++) {  // @plan
        for (int c = 0; c < n; c++) {
            int shark = grid[r][c];
            if (shark != 0) {
                int d = choose(shark, r, c);
                moves.push_back({shark, d, r + DR[d], c + DC[d]});
            }
        }
    }

    Grid new_grid(n, vector<int>(n));  // @land
    sort(moves.begin(), moves.end());  // @land
    for (auto [shark, d, r, c] : moves) {  // @land
        direction[shark] = d;
        if (new_grid[r][c] == 0)
            new_grid[r][c] = shark;
        else  // @drive_out
            alive.erase(shark);
    }
    return new_grid;
}

void decrease_smell() {  // @decrease_smell
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (smell[r][c].timer > 1)
                smell[r][c].timer--;  // @fade
            else  // @clear
                smell[r][c] = {0, 0};
        }
    }
}

void leave_smell() {  // @leave_smell
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] != 0)
                smell[r][c] = {grid[r][c], k};
}

bool check_shark() {  // @check_shark
    return alive == set<int>{1};
}

int main() {
    read_input();  // @store
    leave_smell();  // @store @loop
    for (int second = 1; second <= 1000; second++) {  // @loop
        grid = move_sharks();  // @tick
        decrease_smell();  // @tick
        leave_smell();  // @tick
        if (check_shark()) {  // @stop
            cout << second << '\n';
            return 0;
        }
    }
    cout << -1 << '\n';  // @loop @give_up
}
