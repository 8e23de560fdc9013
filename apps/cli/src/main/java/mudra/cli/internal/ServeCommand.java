package mudra.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.Application;
import mudra.api.Mudra;
import mudra.api.base.MudraException;
import mudra.api.lexicon.SayOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Starts the studio page and the HTTP API, and prints their address.",
        footer = {"  mudra serve", "  mudra serve --port 0 --signs my-signs --lexicon british.sigml"})
final class ServeCommand implements Task {
    private static final int LAST_PORT = 65_535;

    @Spec
    CommandSpec command;

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 picks a free one (default: 8080).")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on (default: 127.0.0.1). Any but loopback needs a token.")
    String host = "127.0.0.1";

    @Option(
            names = "--token",
            paramLabel = "SECRET",
            description = "What every request must show (default: the variable MUDRA_TOKEN, or none).")
    String token = System.getenv().getOrDefault("MUDRA_TOKEN", "");

    @Option(
            names = "--lexicon",
            paramLabel = "PATH",
            arity = "1..*",
            description = "A folder of signs, a SiGML file or an index.csv to read. May repeat; earlier wins.")
    List<Path> lexicons = new ArrayList<>();

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "The sign language in ISO 639-3, such as ase or bfi (default: that of the first lexicon).")
    String language = "";

    @Option(names = "--signs", paramLabel = "DIR", description = "Where signs are saved (default: signs).")
    Path signs = Path.of("signs");

    @Option(names = "--looks", paramLabel = "DIR", description = "Where looks are saved (default: looks).")
    Path looks = Path.of("looks");

    @Nullable
    Application studio;

    /** The server logs the plugins' states itself, at its start and at each change. */
    @Override
    public void checkPlugins(PluginReport plugins, Console console) {}

    @Override
    public int run(Mudra mudra, Console console) {
        if (port < 0 || port > LAST_PORT) {
            throw new ParameterException(command.commandLine(), "--port is from 0 to 65535, not " + port + ".");
        }
        if (studio == null) {
            throw new MudraException("", "the bundle mudra.studio is not running", "Give 'serve' as the first word.");
        }
        String code = SayOptions.DEFAULT.withLanguage(language).language();
        Stream<Object> settings = Stream.concat(Stream.of(host, port, token, signs, looks, code), lexicons.stream());
        return studio.run(settings.map(Object::toString).toList(), console.data(), console.errors());
    }
}
