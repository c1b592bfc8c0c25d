import java.util.*;

public class Main {
    static final int[] DR = {0, -1, 1, 0, 0};  // @steps
    static final int[] DC = {0, 0, 0, -1, 1};  // @steps

    static int n, m, k;
    static int[] row = new int[401], col = new int[401];  // @store
    static int[] facing = new int[401];  // @store
    static int[][][] priority = new int[401][5][4];  // @store
    static boolean[] alive = new boolean[401];  // @store
    static int[][] owner, timer;  // @store

    static void leaveSmell() {  // @leave_smell
        for (int shark = 1; shark <= m; shark++) {
            if (!alive[shark]) continue;
            owner[row[shark]][col[shark]] = shark;
            timer[row[shark]][col[shark]] = k;
        }
    }

    static int choose(int shark) {  // @choose
        // @todo first-move
        for (int wanted : new int[] {0, shark}) {
            for (int d : priority[shark][facing[shark]]) {
                int nr = row[shark] + DR[d];
                int nc = col[shark] + DC[d];
                if (nr < 0 || nr >= n) continue;
                if (nc < 0 || nc >= n) continue;
                if (owner[nr][nc] == wanted) return d;
            }
        }
        // @end
        return 0;
    }

    static Scanner in = new Scanner(System.in);

    static void readInput() {
        n = in.nextInt();
        m = in.nextInt();
        k = in.nextInt();
        owner = new int[n][n];
        timer = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int shark = in.nextInt();
                if (shark == 0) continue;
                row[shark] = r;
                col[shark] = c;
                alive[shark] = true;
            }
        }
        for (int shark = 1; shark <= m; shark++)
            facing[shark] = in.nextInt();
        for (int shark = 1; shark <= m; shark++)
            for (int d = 1; d <= 4; d++)
                for (int i = 0; i < 4; i++)
                    priority[shark][d][i] = in.nextInt();
    }

    // @from smells
    static void oneSecond() {  // @one_second
        boolean[][] taken = new boolean[n][n];
        // @todo smells
        int[] moves = new int[m + 1];  // @plan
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
    // static void printTable(int[][] table) {
    //     for (int[] line : table) {
    //         for (int value : line) System.out.print(value + " ");
    //         System.out.println();
    //     }
    // }

    // @end
    public static void main(String[] args) {
        readInput();
        leaveSmell();  // @store @loop
        // @only first-move
        // for (int shark = 1; shark <= m; shark++) {
        //     int d = choose(shark);
        //     int r = row[shark] + DR[d], c = col[shark] + DC[d];
        //     System.out.println(r + " " + c + " " + d);
        // }
        // @end
        // @only smells
        // int t = in.nextInt();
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
        System.out.println(answer);  // @finish
        // @end
    }
}
