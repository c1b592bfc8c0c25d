import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    static int n, row, col, size = 2;  // @start
    static int[][] board;

    static int[][] bfs() {  // @bfs
        int[][] dist = new int[n][n];  // @fresh
        for (int[] line : dist) Arrays.fill(line, -1);  // @fresh
        dist[row][col] = 0;  // @fresh
        Queue<int[]> queue = new ArrayDeque<>();  // @fresh
        queue.add(new int[] {row, col});  // @fresh
        // @todo distances
        while (!queue.isEmpty()) {  // @spread
            int[] cell = queue.poll();  // @pop
            int r = cell[0], c = cell[1];  // @pop
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n) continue;  // @edge
                if (nc < 0 || nc >= n) continue;  // @edge
                if (dist[nr][nc] != -1) continue;  // @seen
                if (board[nr][nc] > size) continue;  // @wall
                dist[nr][nc] = dist[r][c] + 1;  // @push
                queue.add(new int[] {nr, nc});  // @push
            }
        }
        // @end
        return dist;  // @done
    }

    static void readInput() {  // @read_input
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

    static Meal nextMeal() {  // @next_meal
        int[][] dist = bfs();
        Meal best = new Meal();
        // @todo first-meal
        List<int[]> candidates = new ArrayList<>();  // @choose
        for (int r = 0; r < n; r++) {  // @choose
            for (int c = 0; c < n; c++) {
                int fish = board[r][c];
                if (dist[r][c] > 0 && 0 < fish && fish < size)
                    candidates.add(new int[] {dist[r][c], r, c});  // @candidate
            }
        }
        candidates.sort(  // @choose
            Comparator.comparingInt((int[] food) -> food[0])
                .thenComparingInt(food -> food[1])
                .thenComparingInt(food -> food[2]));
        if (!candidates.isEmpty()) {  // @best
            best.dist = candidates.get(0)[0];
            best.row = candidates.get(0)[1];
            best.col = candidates.get(0)[2];
        }
        // @end
        return best;
    }

    // @end
    // @divider
    public static void main(String[] args) {
        readInput();
        // @only distances
        // for (int[] line : bfs()) {
        //     for (int value : line) System.out.print(value + " ");
        //     System.out.println();
        // }
        // @end
        // @only first-meal
        // Meal first = nextMeal();
        // System.out.print(first.row + " " + first.col + " ");
        // System.out.println(first.dist);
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
            if (eaten == size) {  // @eat
                size++;  // @grow
                eaten = 0;  // @grow
            }
        }
        // @end
        System.out.println(seconds);
        // @end
    }
}
