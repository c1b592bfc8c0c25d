import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    static int n, row, col, size = 2;
    static int[][] board;

    static int[][] bfs() {
        int[][] dist = new int[n][n];
        for (int[] line : dist) Arrays.fill(line, -1);
        dist[row][col] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        // @todo distances
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n) continue;
                if (nc < 0 || nc >= n) continue;
                if (dist[nr][nc] != -1) continue;
                if (board[nr][nc] > size) continue;
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
            }
        }
        // @end
        return dist;
    }

    static void readInput() {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = in.nextInt();
                if (board[r][c] == 9) {
                    row = r;
                    col = c;
                    board[r][c] = 0;
                }
            }
        }
    }

    // @from first-meal
    static class Meal {
        int row = -1, col = -1, dist = -1;
    }

    static Meal nextMeal() {
        int[][] dist = bfs();
        Meal best = new Meal();
        // @todo first-meal
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (dist[r][c] == -1 || board[r][c] == 0) continue;
                if (board[r][c] >= size) continue;
                if (best.dist == -1 || dist[r][c] < best.dist) {
                    best.row = r;
                    best.col = c;
                    best.dist = dist[r][c];
                }
            }
        }
        // @end
        return best;
    }

    // @end
    // @divider
    public static void main(String[] args) {
        readInput();
        // @only distances
        for (int[] line : bfs()) {
            for (int value : line) System.out.print(value + " ");
            System.out.println();
        }
        // @end
        // @only first-meal
        Meal first = nextMeal();
        System.out.print(first.row + " " + first.col + " ");
        System.out.println(first.dist);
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
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
        // @end
        System.out.println(seconds);
        // @end
    }
}
