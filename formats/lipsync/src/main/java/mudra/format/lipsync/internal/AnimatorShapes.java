package mudra.format.lipsync.internal;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mudra.api.clip.ReadContext;
import mudra.api.speech.Sound;
import mudra.io.text.Text;

/**
 * One of the sets that Papagayo and Rhubarb name mouths by. The sets share names: Rhubarb's E is the cartoon O, and its B is
 * no closure.
 *
 * @param id as Papagayo-NG names the set, in lower case
 * @param meaning gives the sounds of a name at a place
 */
record AnimatorShapes(String id, Predicate<String> has, BiFunction<String, String, List<Sound>> meaning) {
    /** Returns the set that has most of these names. Of equals it takes the stated one, whose id may be empty. */
    static AnimatorShapes of(List<String> names, String stated, ReadContext context) {
        Phones phones = new Phones("arpabet", context);
        AnimatorShapes cmu = new AnimatorShapes(
                "cmu_39",
                name -> Text.fold(name).equals("rest") || Phones.isArpabet(name),
                (name, place) ->
                        Phones.isArpabet(name) ? phones.sounds(name, place) : ShapeSet.CARTOON.sounds(name, place));
        List<String> distinct = names.stream().distinct().toList();
        return Stream.of(of("preston_blair", ShapeSet.CARTOON), of("rhubarb", ShapeSet.PAPAGAYO_RHUBARB), cmu)
                .min(Comparator.<AnimatorShapes>comparingLong(set ->
                                distinct.stream().filter(set.has().negate()).count())
                        .thenComparing(set -> !set.id().equals(Text.fold(stated))))
                .orElseThrow();
    }

    private static AnimatorShapes of(String id, ShapeSet set) {
        return new AnimatorShapes(id, set::has, set::sounds);
    }
}
