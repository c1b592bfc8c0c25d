package study.bfs;

import java.io.*;
import java.util.*;

public class 아기상어 {
    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("src/input.txt"));
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), at = 0, size = 2, ate = 0, total = 0;
        int[] sea = new int[n * n];
        for (int i = 0; i < n * n; i++) if ((sea[i] = in.nextInt()) == 9) sea[at = i] = 0;
        while (true) {
            int[] dist = new int[n * n];
            Deque<Integer> q = new ArrayDeque<>(List.of(at));
            dist[at] = 1;
            int best = -1;
            while (!q.isEmpty()) {
                int p = q.poll();
                boolean food = sea[p] > 0 && sea[p] < size;
                if (food && (best < 0 || dist[p] == dist[best] && p < best)) best = p;
                for (int x : new int[] {p + n, p % n < n - 1 ? p + 1 : -1, p - n, p % n > 0 ? p - 1 : -1}) {
                    if (x < 0 || x >= n * n || dist[x] > 0 || sea[x] > size) continue;
                    dist[x] = dist[p] + 1;
                    q.add(x);
                }
            }
            if (best < 0) break;
            total += dist[best] - 1;
            sea[at = best] = 0;
            if (++ate == size) { size++; ate = 0; }
        }
        System.out.println(total);
    }
}
