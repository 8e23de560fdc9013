package mudra.format.video.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.testkit.Needs;

/** Reads files back with ffmpeg and ffprobe. */
public final class Judge {
    private Judge() {}

    /** Returns every frame's pixels. */
    public static List<int[]> frames(Path file, int width, int height) throws IOException {
        // Only libvpx decodes a WebM's alpha.
        String decoder = file.toString().endsWith(".webm") ? "-c:v libvpx-vp9 " : "";
        ByteBuffer raw = ByteBuffer.wrap(run(
                "ffmpeg",
                decoder
                        + "-i FILE -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt argb -",
                file));
        assertThat(raw.remaining() % (width * height * Integer.BYTES)).isZero();
        List<int[]> frames = new ArrayList<>();
        for (var pixels = raw.asIntBuffer(); pixels.hasRemaining(); ) {
            int[] frame = new int[width * height];
            pixels.get(frame);
            frames.add(frame);
        }
        return frames;
    }

    /** Returns lines such as {@code width=64}. */
    public static List<String> probe(Path file, String options) throws IOException {
        return new String(run("ffprobe", options + " -of default=nw=1 FILE", file), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    /** Runs a program, with a file in place of the argument FILE, and returns what it prints. */
    public static byte[] run(String program, String arguments, Path file) throws IOException {
        List<String> command = new ArrayList<>(List.of(Needs.program(program).toString(), "-v", "error"));
        Stream.of(arguments.split(" ", -1))
                .map(word -> word.equals("FILE") ? "file:" + file : word)
                .forEach(command::add);
        Process process = new ProcessBuilder(command).start();
        process.getOutputStream().close();
        byte[] output = process.getInputStream().readAllBytes();
        assertThat(process.getErrorStream()).hasContent("");
        assertThat(process.onExit().join().exitValue()).isZero();
        return output;
    }

    /** Returns the largest difference between two pixels in any channel. */
    public static int difference(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs(((one >>> shift) & 0xFF) - ((other >>> shift) & 0xFF)))
                .max()
                .orElseThrow();
    }
}
