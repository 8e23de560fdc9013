package mudra.engine.internal.decode;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Paradigm;
import mudra.engine.internal.plan.Plan;

/** Which paradigm can play clips that were written for several. */
final class ParadigmIds {
    private static final Pattern ID = Pattern.compile("(.*\\d)\\.(\\d{1,9})");

    private ParadigmIds() {}

    /**
     * Returns the paradigm that has all that the others have: the highest minor version, or one that extends it. Major
     * versions never mix.
     */
    static String common(List<Clip> clips, Plan plan, Notes notes) {
        Clip newest = clips.get(0);
        for (Clip clip : clips) {
            if (!plays(plan, newest.paradigm(), clip.paradigm()) && plays(plan, clip.paradigm(), newest.paradigm())) {
                newest = clip;
            }
        }
        for (Clip clip : clips) {
            if (!plays(plan, newest.paradigm(), clip.paradigm())) {
                throw new MudraException(
                        clip.name(),
                        "its paradigm " + clip.paradigm() + " cannot be played together with " + newest.paradigm()
                                + " of " + newest.name(),
                        "Choose one paradigm for all.");
            }
            if (!clip.paradigm().equals(newest.paradigm())) {
                notes.add(
                        clip.name(),
                        "it is played under paradigm " + newest.paradigm() + ", as " + newest.name() + " is");
            }
        }
        return newest.paradigm();
    }

    private static boolean plays(Plan plan, String id, String other) {
        // Mudra's own signs are in 2.2, and must still join those of a studio that built on 2.1.
        String needed = other.equals(Paradigm.WRITTEN_ID) && !family(id).equals(family(other)) ? "2.1" : other;
        return Stream.concat(Stream.of(id), plan.playedBy(id).stream())
                .anyMatch(own -> family(own).equals(family(needed)) && minor(own) >= minor(needed));
    }

    private static String family(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches() ? parts.group(1) : id;
    }

    private static int minor(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
    }
}
