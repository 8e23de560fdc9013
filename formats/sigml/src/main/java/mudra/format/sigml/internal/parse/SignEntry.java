package mudra.format.sigml.internal.parse;

import java.util.function.Function;
import mudra.api.base.Notes;
import mudra.notation.sign.SignDescription;

/**
 * One sign of a file, found but not yet parsed.
 *
 * @param parser yields the tree, with its notes going to the notes that it is given
 */
public record SignEntry(String gloss, String place, Function<Notes, SignDescription> parser) {}
