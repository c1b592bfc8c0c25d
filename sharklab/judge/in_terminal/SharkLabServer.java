import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * Runs the program on `.in` for each line of limits that it is sent. It writes `.out`, `.err` and
 * `.trace`, and then replies with a line.
 */
final class SharkLabServer {
    static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        for (String request; (request = requests.readLine()) != null; ) {
            String[] limits = request.split(" ");
            byte[] input = Files.readAllBytes(Paths.get(".in"));
            int millis = Integer.parseInt(limits[0]), mostOutput = Integer.parseInt(limits[1]);
            SharkLabRunner run = SharkLabRunner.run(input, millis, mostOutput);
            Files.write(Paths.get(".out"), run.out.toByteArray());
            Files.write(Paths.get(".err"), run.err.toByteArray());
            Files.write(Paths.get(".trace"), run.trace.getBytes("UTF-8"));
            replies.print("ran," + run.fault + "," + run.readInput + ",");
            replies.println(run.fileLine + "," + run.micros);
            replies.flush();
        }
        Runtime.getRuntime().halt(0);
    }
}
