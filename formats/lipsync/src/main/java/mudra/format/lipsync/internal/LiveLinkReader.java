package mudra.format.lipsync.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.api.paradigm.Paradigm;
import mudra.io.file.NamedFormat;
import mudra.io.table.Table;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;
import mudra.io.text.Text;
import org.osgi.service.component.annotations.Component;

/** Reads the CSV of Epic's Live Link Face: a timecode, ARKit weights, and angles of the head and eyes in each row. */
@Component
public final class LiveLinkReader extends NamedFormat implements ClipReader {
    private static final Set<String> TIMECODE = Set.of("timecode");
    private static final Set<String> OWN_COLUMNS = Set.of("blendshapecount", "jawopen", "eyeblinkleft");
    private static final Pattern EYE_ANGLE = Pattern.compile("(left|right)eye(yaw|pitch|roll)");

    /** Unreal's yaw is positive to the right and its pitch upwards, both against the paradigm's. */
    private static final List<Turn> TURNS = List.of(
            new Turn("headyaw", "h_yaw", -1), new Turn("headpitch", "h_pitch", -1), new Turn("headroll", "h_roll", 1));

    private record Turn(String column, String dimension, int sign) {}

    private record Frame(Timecode code, double[] weights, double[] radians) {}

    public LiveLinkReader() {
        super("Live Link Face capture", "_iphone.csv", "_cal.csv", "_raw.csv");
    }

    @Override
    public boolean recognises(Source source) {
        String head = Text.head(source);
        return Table.hasHeader(head, TIMECODE)
                && Table.hasHeader(head, OWN_COLUMNS)
                && !Table.hasHeader(head, Set.of("t"));
    }

    @Override
    public List<Clip> read(Source source, ReadContext context) {
        Table table = Table.read(source, TIMECODE, context.limits(), context.notes());
        List<String> header = table.header().cells().stream().map(Table::joined).toList();
        List<String> morphs = morphs(table.header(), context);
        List<Frame> frames = frames(table, header, morphs, context.notes());
        if (frames.isEmpty()) {
            throw new MudraException(source.name(), "no row shows a face", "Record the take again, in ARKit mode.");
        }
        // With head rotation turned off, the app writes zeros. The head is then left to the signs.
        boolean turnsHead = frames.stream()
                .flatMapToDouble(frame -> DoubleStream.of(frame.radians()))
                .anyMatch(angle -> angle != 0);
        double[] times = Timecode.times(frames.stream().map(Frame::code).toList(), source, context.notes());
        FaceCapture capture = new FaceCapture(morphs, context);
        Problems problems = new Problems();
        List<Key> keys = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            Frame frame = frames.get(i);
            double time = times[i];
            if (keys.isEmpty() || time > keys.get(keys.size() - 1).time()) {
                problems.attempt(() -> keys.add(capture.key(time, frame.code().place(), frame.weights())
                        .values(turnsHead ? head(frame, context.paradigm()) : Map.of())
                        .build()));
            }
        }
        problems.throwIfAny();
        if (keys.size() < times.length) {
            context.notes()
                    .add(
                            source.name(),
                            "rows that are no later than the one before were skipped: " + (times.length - keys.size()));
        }
        return List.of(capture.clip(source, keys));
    }

    /** Returns the columns that are morphs, as the paradigm spells them. */
    private static List<String> morphs(Table.Row header, ReadContext context) {
        List<String> morphs = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String cell : header.cells()) {
            String column = Table.joined(cell);
            if (!column.isEmpty() && !seen.add(column)) {
                throw new MudraException(
                        header.place(), "the column " + Text.quote(cell) + " is there twice", "Remove one of them.");
            }
            Optional<String> morph = context.paradigm().morphs().stream()
                    .filter(name -> Table.joined(name).equals(column))
                    .findFirst();
            morph.ifPresent(morphs::add);
            boolean isKnown = morph.isPresent()
                    || column.isEmpty()
                    || TIMECODE.contains(column)
                    || OWN_COLUMNS.contains(column)
                    || EYE_ANGLE.matcher(column).matches()
                    || TURNS.stream().anyMatch(turn -> turn.column().equals(column));
            if (!isKnown) {
                unknown.add(Text.quote(cell));
            }
        }
        if (morphs.isEmpty()) {
            throw new MudraException(
                    header.place(),
                    "no column is an ARKit blend shape, such as JawOpen",
                    "Record the take in ARKit mode.");
        }
        if (!unknown.isEmpty()) {
            context.notes()
                    .add(header.place(), "these columns are unknown, and were skipped: " + String.join(", ", unknown));
        }
        return morphs;
    }

    private static List<Frame> frames(Table table, List<String> header, List<String> morphs, Notes notes) {
        int[] weights =
                morphs.stream().map(Table::joined).mapToInt(header::indexOf).toArray();
        int[] angles =
                TURNS.stream().map(Turn::column).mapToInt(header::indexOf).toArray();
        int count = header.indexOf("blendshapecount");
        Problems problems = new Problems();
        List<Frame> frames = new ArrayList<>();
        List<String> faceless = new ArrayList<>();
        for (Table.Row row : table.rows()) {
            problems.attempt(() -> {
                Timecode code = Timecode.parse(row.cells().get(header.indexOf("timecode")), row.place());
                if ((count >= 0 && row.cells().get(count).equals("0"))
                        || IntStream.of(weights)
                                .allMatch(i -> row.cells().get(i).isEmpty())) {
                    faceless.add(row.place());
                    frames.add(new Frame(code, new double[0], new double[0]));
                } else {
                    frames.add(new Frame(code, numbers(table, row, weights), numbers(table, row, angles)));
                }
            });
        }
        problems.throwIfAny();
        if (!faceless.isEmpty()) {
            notes.add(
                    faceless.get(0),
                    "rows without a face, from this one on, hold the nearest earlier face: " + faceless.size());
        }
        // Rows without a face keep their time, so that the take stays in step with its sound.
        Optional<Frame> seen =
                frames.stream().filter(frame -> frame.weights().length > 0).findFirst();
        for (int i = 0; i < frames.size() && seen.isPresent(); i++) {
            Frame face = frames.get(i).weights().length > 0 ? frames.get(i) : i > 0 ? frames.get(i - 1) : seen.get();
            frames.set(i, new Frame(frames.get(i).code(), face.weights(), face.radians()));
        }
        return seen.isPresent() ? frames : List.of();
    }

    /** A column of −1 is absent, and gives 0. */
    private static double[] numbers(Table table, Table.Row row, int[] columns) {
        return IntStream.of(columns)
                .mapToDouble(i -> i < 0
                        ? 0
                        : Numbers.parse(row.cells().get(i))
                                .orElseThrow(() -> new MudraException(
                                        row.place(),
                                        table.header().cells().get(i) + " must be a number, but is "
                                                + Text.quote(row.cells().get(i)),
                                        "Correct the row, or remove it.")))
                .toArray();
    }

    private static Map<String, Double> head(Frame frame, Paradigm paradigm) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (int i = 0; i < TURNS.size(); i++) {
            Turn turn = TURNS.get(i);
            double most = paradigm.dimensions()
                    .get(paradigm.indexOf(turn.dimension()))
                    .max();
            values.put(turn.dimension(), turn.sign() * Math.toDegrees(frame.radians()[i]) / most);
        }
        return values;
    }
}
