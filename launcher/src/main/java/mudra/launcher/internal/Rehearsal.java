package mudra.launcher.internal;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import mudra.api.Application;

/** Runs the usual commands in one JVM, which then saves the classes that they loaded for later runs to map. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) {
        Main.setProperties();
        Storage scratch = new Storage();
        Path folder = scratch.folder();
        String clip = folder.resolve("clip.json").toString();
        List<List<String>> commands = List.of(
                List.of("say", "HELLO AB", "-o", clip),
                List.of("decode", clip, "--at", "0.5", "--paradigm", "2.1"),
                List.of("convert", clip, "-o", folder.resolve("clip.csv").toString()),
                List.of("render", clip, "--size", "64x64", "--fps", "2", "-o", folder + "/film.gif"),
                List.of("render", clip, "--size", "64x64", "--fps", "2", "-o", folder + "/film.mp4"),
                List.of("--help"));
        // It stays open: the classes of a stopped framework may be unloaded before they are saved.
        Application cli = Main.boot(commands.get(0)).service(Application.class);
        OutputStream nowhere = OutputStream.nullOutputStream();
        for (List<String> command : commands) {
            Needed.forCommand(command);
            // A command that fails, as without ffmpeg, only leaves its classes out.
            cli.run(command, nowhere, new PrintStream(nowhere, true, StandardCharsets.UTF_8));
        }
        System.exit(0);
    }
}
