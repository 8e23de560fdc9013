package mudra.format.sigml.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Problem;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.Key;
import mudra.api.clip.Mark;
import mudra.api.clip.ReadContext;
import mudra.api.clip.Sign;
import mudra.format.sigml.internal.manual.ManualCompiler;
import mudra.format.sigml.internal.nonmanual.NonManualCompiler;
import mudra.format.sigml.internal.parse.Entry;
import mudra.io.text.Problems;
import mudra.io.text.Text;

/** What the readers of SiGML and of HamNoSys text share: each sign is compiled on its own, and only when asked for. */
abstract class NotationReader implements ClipReader {
    /** The span of a sign that has no manual part, in seconds. */
    private static final double FACE_START = 0.3;

    private static final double FACE_END = 1.0;
    private static final String FIX = "Write a handshape, an orientation and a location for it.";

    abstract List<Entry> entries(Source source, ReadContext context);

    @Override
    public List<Sign> signs(Source source, ReadContext context) {
        String file = source.name();
        return someEntries(source, context).stream()
                .map(entry -> new Sign(
                        entry.gloss(),
                        reading -> compile(file, entry, reading)
                                .orElseThrow(() -> new MudraException(List.of(empty(entry))))))
                .toList();
    }

    /** An empty sign only holds a place in a collection. Any other that cannot be played would be a missing word. */
    @Override
    public List<Clip> read(Source source, ReadContext context) {
        List<Clip> clips = new ArrayList<>();
        List<Problem> empty = new ArrayList<>();
        Problems problems = new Problems();
        for (Entry entry : someEntries(source, context)) {
            problems.attempt(() ->
                    compile(source.name(), entry, context).ifPresentOrElse(clips::add, () -> empty.add(empty(entry))));
        }
        problems.throwIfAny();
        if (clips.isEmpty()) {
            throw new MudraException(empty);
        }
        empty.forEach(problem -> context.notes().add(problem.place(), problem.cause() + ", so it was left out"));
        return clips;
    }

    private List<Entry> someEntries(Source source, ReadContext context) {
        List<Entry> entries = entries(source, context);
        if (entries.isEmpty()) {
            throw new MudraException(
                    source.name(), "the file holds no sign", "Check that it was saved or copied whole.");
        }
        return entries;
    }

    private static Problem empty(Entry entry) {
        return new Problem(entry.place(), "the sign " + Text.quote(entry.gloss()) + " has nothing to play", FIX);
    }

    private static Optional<Clip> compile(String file, Entry entry, ReadContext context) {
        Set<Note> notes = new LinkedHashSet<>();
        try {
            var sign = entry.parser().apply(notes::add);
            ManualCompiler.Result hands =
                    ManualCompiler.compile(sign, context, text -> notes.add(new Note(entry.place(), text)));
            boolean handless = sign.manual().isEmpty();
            Mark mark =
                    new Mark(entry.gloss(), handless ? FACE_START : hands.start(), handless ? FACE_END : hands.end());
            List<Key> keys = new ArrayList<>(hands.keys());
            keys.addAll(NonManualCompiler.compile(sign, mark.start(), mark.end(), entry.place(), context));
            if (keys.isEmpty()) {
                return Optional.empty();
            }
            if (handless) {
                notes.add(new Note(entry.place(), "the sign has no manual part, so the hands stay at rest"));
            }
            return Optional.of(new Clip(
                    file,
                    context.paradigm().id(),
                    keys.stream()
                            .map(key ->
                                    key.copyAt(key.time()).place(entry.place()).build())
                            .toList(),
                    List.of(mark)));
        } finally {
            notes.forEach(context.notes()::add);
        }
    }
}
