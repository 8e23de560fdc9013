package mudra.api.lexicon;

import java.nio.file.Path;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.Format;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that opens lexicons. As a {@link Format} it knows an index. What it returns holds on to no job. */
@ConsumerType
public interface LexiconReader extends Format {
    /** Opens a folder, an index or a file of many signs. */
    Lexicon open(Path path, Job job);

    /** Opens a bundle's folder. */
    Lexicon open(String name, Content folder, Job job);
}
