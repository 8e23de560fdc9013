package mudra.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Sign;
import mudra.io.text.Gloss;
import mudra.io.text.GlossForms;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import picocli.CommandLine.Option;

/** The option that picks signs from a file of many. */
final class SignChoice {
    private static final Pattern NUMBER = Pattern.compile("#(-?\\d{1,9})");

    @Option(
            names = "--sign",
            paramLabel = "GLOSS",
            description = "Take only this sign from a file of many; '#N' counts from 0. May repeat.")
    List<String> wanted = new ArrayList<>();

    /** Files of one sign play whole beside a file of many. With no such file, the choice is among them. */
    List<Clip> read(Job job, List<Path> files, Function<Path, Source> open) {
        if (wanted.isEmpty()) {
            return files.stream()
                    .flatMap(file -> job.formats().readAll(open.apply(file)).stream())
                    .toList();
        }
        List<List<Sign>> lists =
                files.stream().map(file -> job.signs(open.apply(file))).toList();
        Stream<Sign> chosen = lists.stream().allMatch(signs -> signs.size() == 1)
                ? pick(
                        lists.stream().flatMap(List::stream).toList(),
                        files.size() == 1 ? files.get(0).toString() : "",
                        job)
                : IntStream.range(0, files.size())
                        .boxed()
                        .flatMap(i -> lists.get(i).size() == 1
                                ? lists.get(i).stream()
                                : pick(lists.get(i), files.get(i).toString(), job));
        return chosen.map(job::read).toList();
    }

    private Stream<Sign> pick(List<Sign> signs, String place, Job job) {
        return wanted.stream().map(name -> signs.get(find(name, signs, place, job)));
    }

    /** Returns the number of the sign that a gloss or {@code #N} names. */
    static int find(String name, List<Sign> signs, String place, Job job) {
        Matcher number = NUMBER.matcher(Text.trim(name));
        if (number.matches()) {
            int index = Integer.parseInt(number.group(1));
            if (index < 0 || index >= signs.size()) {
                throw new MudraException(
                        place, "there is no sign " + name, "Give one from #0 to #" + (signs.size() - 1) + ".");
            }
            return index;
        }
        String key = Gloss.key(name);
        List<Predicate<String>> likenesses = List.of(
                name::equals,
                gloss -> Gloss.key(gloss).equals(key),
                gloss -> GlossForms.of(gloss).stream().map(Gloss::key).anyMatch(key::equals));
        for (Predicate<String> like : likenesses) {
            int[] found = IntStream.range(0, signs.size())
                    .filter(i -> like.test(signs.get(i).gloss()))
                    .toArray();
            if (found.length > 1) {
                job.notes()
                        .add(
                                place,
                                found.length + " signs match " + Text.quote(name) + "; #" + found[0]
                                        + " is taken, and the next is --sign '#" + found[1] + "'");
            }
            if (found.length > 0) {
                return found[0];
            }
        }
        throw new MudraException(
                place,
                "no sign has the gloss " + Text.quote(name),
                Spelling.suggest(
                        name, signs.stream().map(Sign::gloss).distinct().toList()));
    }
}
