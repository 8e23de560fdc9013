package mudra.engine.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.Note;
import mudra.api.base.Source;
import mudra.api.lexicon.Entry;
import mudra.api.lexicon.Lexicon;
import mudra.api.lexicon.LexiconReader;
import mudra.engine.internal.job.PlanJob;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Version;

class OpenedLexiconsTest {
    private final Plans plans = new Plans();
    private final List<Note> notes = new ArrayList<>();

    private record Folder(String kind, List<String> files) implements Content {
        @Override
        public Source file(String path) {
            throw new UnsupportedOperationException();
        }
    }

    private record Empty(String name, List<Entry> entries) implements Lexicon {}

    /** Gives a note for each file. */
    private record Reader(String name, List<String> endings) implements LexiconReader {
        @Override
        public boolean recognises(Source source) {
            return false;
        }

        @Override
        public Lexicon open(Path path, Job job) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Lexicon open(String bundle, Content folder, Job job) {
            folder.files().forEach(file -> job.notes().add(file, "it is left out"));
            return new Empty(bundle, List.of());
        }
    }

    @Test
    void jobsShareALexiconUntilThePlanChanges() {
        install(List.of());
        Lexicon first = inANewJob();
        assertThat(inANewJob()).isSameAs(first);

        add(new Folder("wardrobe", List.of()));
        assertThat(inANewJob()).isNotSameAs(first);
    }

    @Test
    void eachJobGetsALexiconsNotes() {
        install(List.of("damaged.json"));
        inANewJob();
        inANewJob();
        assertThat(notes).hasSize(2);
    }

    private void install(List<String> files) {
        add(new Reader("lexicon", List.of()));
        add(new Folder("lexicon", files));
    }

    private void add(Object part) {
        plans.add(new Supplied<>(part, "acme", new Version("1"), 0));
    }

    private Lexicon inANewJob() {
        try (Job job = new PlanJob(plans.lease(), notes::add)) {
            return job.lexicons().get(0);
        }
    }
}
