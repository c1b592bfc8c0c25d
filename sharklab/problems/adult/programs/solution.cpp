#include <iostream>
using namespace std;

const int DR[5] = {0, -1, 1, 0, 0};  // @steps
const int DC[5] = {0, 0, 0, -1, 1};  // @steps

int n, m, k;
int row[401], col[401], facing[401], priority[401][5][4];  // @store
bool alive[401];  // @store
int owner[20][20], timer[20][20];  // @store

void leaveSmell() {  // @leave_smell
    for (int shark = 1; shark <= m; shark++) {
        if (!alive[shark]) continue;
        owner[row[shark]][col[shark]] = shark;
        timer[row[shark]][col[shark]] = k;
    }
}

int choose(int shark) {  // @choose
    // @todo first-move
    for (int wanted : {0, shark}) {
        for (int d : priority[shark][facing[shark]]) {
            int nr = row[shark] + DR[d], nc = col[shark] + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (owner[nr][nc] == wanted) return d;
        }
    }
    // @end
    return 0;
}

void readInput() {
    cin >> n >> m >> k;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            int shark;
            cin >> shark;
            if (shark == 0) continue;
            row[shark] = r;
            col[shark] = c;
            alive[shark] = true;
        }
    }
    for (int shark = 1; shark <= m; shark++) cin >> facing[shark];
    for (int shark = 1; shark <= m; shark++)
        for (int d = 1; d <= 4; d++)
            for (int i = 0; i < 4; i++) cin >> priority[shark][d][i];
}

// @from smells
void oneSecond() {  // @one_second
    bool taken[20][20] = {};
    // @todo smells
    int moves[401];  // @plan
    for (int shark = 1; shark <= m; shark++)  // @plan
        if (alive[shark]) moves[shark] = choose(shark);
    for (int shark = 1; shark <= m; shark++) {  // @land
        if (!alive[shark]) continue;
        int d = moves[shark];
        facing[shark] = d;
        row[shark] += DR[d];
        col[shark] += DC[d];
        if (taken[row[shark]][col[shark]])
            alive[shark] = false;  // @drive_out
        taken[row[shark]][col[shark]] = true;
    }
    for (int r = 0; r < n; r++) {  // @decrease_smell
        for (int c = 0; c < n; c++) {
            if (timer[r][c] > 1)
                timer[r][c]--;  // @fade
            else  // @clear
                owner[r][c] = timer[r][c] = 0;
        }
    }
    leaveSmell();  // @mark
    // @end
}

// @end
// @divider
// @only smells
// void printTable(int table[20][20]) {
//     for (int r = 0; r < n; r++) {
//         for (int c = 0; c < n; c++) cout << table[r][c] << " ";
//         cout << "\n";
//     }
// }

// @end
int main() {
    readInput();
    leaveSmell();  // @store @loop
    // @only first-move
    // for (int shark = 1; shark <= m; shark++) {
    //     int d = choose(shark);
    //     cout << row[shark] + DR[d] << " " << col[shark] + DC[d];
    //     cout << " " << d << "\n";
    // }
    // @end
    // @only smells
    // int t;
    // cin >> t;
    // for (int second = 1; second <= t; second++) oneSecond();
    // printTable(owner);
    // printTable(timer);
    // @end
    // @only whole-run
    int answer = -1;  // @loop
    // @todo whole-run
    for (int second = 1; second <= 1000; second++) {  // @loop
        oneSecond();  // @tick
        int left = 0;  // @stop
        for (int shark = 1; shark <= m; shark++)  // @stop
            if (alive[shark]) left++;
        if (left == 1) {  // @stop
            answer = second;
            break;
        }
    }
    // @end
    cout << answer << "\n";  // @finish
    // @end
}
