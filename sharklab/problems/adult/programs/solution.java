import java.util.*;

public class Main {
    static final int[] DR = {0, -1, 1, 0, 0};  // @steps
    static final int[] DC = {0, 0, 0, -1, 1};  // @steps
    static final Scanner in = new Scanner(System.in);

    static class Smell {
        final int owner, timer;

        Smell(int owner, int timer) {
            this.owner = owner;
            this.timer = timer;
        }
    }

    static final Smell NO_SMELL = new Smell(0, 0);

    static int n, m, k;
    static int[][] grid;  // @store
    static int[] direction;  // @store
    static int[][][] priority;  // @store
    static Set<Integer> alive = new HashSet<>();  // @store
    static Smell[][] smell;  // @store

    static void readInput() {
        n = in.nextInt();
        m = in.nextInt();
        k = in.nextInt();
        grid = new int[n][n];
        smell = new Smell[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                grid[r][c] = in.nextInt();
                smell[r][c] = NO_SMELL;
            }
        }
        direction = new int[m + 1];
        for (int shark = 1; shark <= m; shark++) {
            direction[shark] = in.nextInt();
            alive.add(shark);
        }
        priority = new int[m + 1][5][4];
        for (int shark = 1; shark <= m; shark++)
            for (int d = 1; d <= 4; d++)
                for (int i = 0; i < 4; i++)
                    priority[shark][d][i] = in.nextInt();
    }

    static int choose(int shark, int r, int c) {  // @choose
        for (int wanted : new int[] {0, shark}) {
            for (int d : priority[shark][direction[shark]]) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                    continue;
                if (smell[nr][nc].owner == wanted)
                    return d;
            }
        }
        throw new AssertionError("a shark can always go back");
    }

    static int[][] move() {  // @move
        List<int[]> moves = new ArrayList<>();  // @plan
        for (int r = 0; r < n; r++) {  // @plan
            for (int c = 0; c < n; c++) {
                int shark = grid[r][c];
                if (shark != 0) {
                    int d = choose(shark, r, c);
                    int nr = r + DR[d], nc = c + DC[d];
                    moves.add(new int[] {shark, d, nr, nc});
                }
            }
        }

        int[][] newGrid = new int[n][n];  // @land
        moves.sort(Comparator.comparingInt(move -> move[0]));  // @land
        for (int[] move : moves) {  // @land
            int shark = move[0], d = move[1];
            int r = move[2], c = move[3];
            direction[shark] = d;
            if (newGrid[r][c] == 0)
                newGrid[r][c] = shark;
            else  // @drive_out
                alive.remove(shark);
        }
        return newGrid;
    }

    static void decreaseSmell() {  // @decrease_smell
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int owner = smell[r][c].owner;
                int timer = smell[r][c].timer;
                if (timer > 1)
                    smell[r][c] = new Smell(owner, timer - 1);  // @fade
                else  // @clear
                    smell[r][c] = NO_SMELL;
            }
        }
    }

    static void leaveSmell() {  // @leave_smell
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (grid[r][c] != 0)
                    smell[r][c] = new Smell(grid[r][c], k);
    }

    static boolean checkShark() {  // @check_shark
        return alive.size() == 1 && alive.contains(1);
    }

    public static void main(String[] args) {
        readInput();  // @store
        leaveSmell();  // @store @loop
        for (int second = 1; second <= 1000; second++) {  // @loop
            grid = move();  // @tick
            decreaseSmell();  // @tick
            leaveSmell();  // @tick
            if (checkShark()) {  // @stop
                System.out.println(second);
                return;
            }
        }
        System.out.println(-1);  // @loop @give_up
    }
}
