#include <bits/stdc++.h>
using namespace std;
int n, a[20][20], dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
int main() {
    freopen("C:\\study\\input.txt", "r", stdin);
    int r, c, size = 2, ate = 0, total = 0;
    cin >> n;
    for (int i = 0; i < n * n; i++) {
        cin >> a[i / n][i % n];
        if (a[i / n][i % n] == 9) r = i / n, c = i % n, a[r][c] = 0;
    }
    for (bool fed = true; fed;) {
        fed = false;
        bool seen[20][20] = {};
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> q;
        q.push({0, r, c});
        while (!q.empty()) {
            auto [d, y, x] = q.top();
            q.pop();
            if (a[y][x] && a[y][x] < size) {
                a[r = y][c = x] = 0, total += d, fed = true;
                if (++ate == size) size++, ate = 0;
                break;
            }
            for (int i = 0; i < 4; i++) {
                int ny = y + dr[i], nx = x + dc[i];
                if (min(ny, nx) < 0 || max(ny, nx) >= n || seen[ny][nx] || a[ny][nx] > size) continue;
                seen[ny][nx] = true;
                q.push({d + 1, ny, nx});
            }
        }
    }
    cout << total;
}
