import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The boards that Shark Lab put in this file, and the result that goes back to it. */
final class SharkLabExchange {
    static final String FIELD = "\37", RECORD = "\36";
    /** What the yardstick takes on Shark Lab's reference computer. */
    private static final double YARDSTICK_NANOS = 100e6;
    private static final int YARDSTICK_STEPS = 30_000_000;
    private static final int[] CELLS = new int[400];
    private static final double FIRST_SLOWNESS = slowness();

    /** Times a fixed piece of work, and gives how many times slower this computer is. */
    static double slowness() {
        long start = System.nanoTime();
        for (int step = 0, value = 0; step < YARDSTICK_STEPS; step++) {
            value = CELLS[step % 400] = (value + step) % 7;
        }
        return (System.nanoTime() - start) / YARDSTICK_NANOS;
    }

    static long millisToWait(String onReference) {
        return Math.round(Long.parseLong(onReference) * Math.max(1, FIRST_SLOWNESS));
    }

    /** Gives a record for each board: its input, its answer and its time limit. */
    static String[] begin(PrintStream console) throws Exception {
        byte[] packed = Base64.getDecoder().decode(String.join("", BOARDS));
        byte[] bytes = SharkLabRunner.allOf(new GZIPInputStream(new ByteArrayInputStream(packed)));
        String[] boards = new String(bytes, "UTF-8").split(RECORD);
        console.print("Running your program on " + boards.length + " boards ");
        return boards;
    }

    static void end(PrintStream console, String result) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(result.getBytes("UTF-8"));
        }
        console.println("\nDone. Copy all of this, and paste it into Shark Lab.\n");
        console.println("$opening");
        console.println(Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(bytes.toByteArray()));
        console.println("$closing");
        console.flush();
        Runtime.getRuntime().halt(0); // the program may still be running
    }

    private static final String[] BOARDS = {
$boards
    };
}
