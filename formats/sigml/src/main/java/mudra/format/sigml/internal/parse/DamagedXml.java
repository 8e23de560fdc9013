package mudra.format.sigml.internal.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.io.text.Text;
import mudra.io.xml.XmlElement;
import org.jspecify.annotations.Nullable;

/** Reads SiGML that is not well-formed XML, noting each repair. It knows XML's own entities and no others. */
final class DamagedXml {
    /** A comment, declaration or instruction; or a tag, which ends at the next one if its own end is missing. */
    private static final Pattern MARKUP = Pattern.compile(
            "(?s)<!--.*?(?:-->|\\z)|<[?!][^<>]*+>?|\\]\\s*+>|<\\s*+(/?)\\s*+(?:[\\w.-]++:)?+([A-Za-z_][\\w.-]*+)"
                    + "((?:=\\s*+\"[^\"\\n]*+\"(?=[\\s/>\\w])|[^<>])*+)(>?)");

    /** A name is tried only from its start, and a closing quote is sought only so far, or the time would be squared. */
    private static final Pattern ATTRIBUTE = Pattern.compile(
            "(?<![\\w.-])([\\w.-]++)\\s*+=\\s*+(?:[\"\u201C\u201D](.{0,1000}?)[\"\u201C\u201D](?=\\s*+(?:/?\\s*+\\z|[\\w.:-]++\\s*+=))|'([^']*+)'|\"?([^\\s\"/]*+))");

    private static final Pattern ENTITY =
            Pattern.compile("&(?:(amp|lt|gt|quot|apos);|#(\\d{1,6});|#x(\\p{XDigit}{1,5});)?");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

    /** Elements that never hold others, and so need no end tag. */
    private static final Pattern EMPTY = Pattern.compile(
            "ham(?!nosys|gestural).*|hnm_.*|handconfig|nomotion|changeposture|.*_movement|eye_(gaze|brows|lids)|nose|mouth_.*");

    private final String file;
    private final Limits limits;
    private final Notes fileNotes;
    private final Deque<XmlElement.Draft> open = new ArrayDeque<>();
    private final IdentityHashMap<XmlElement, List<Note>> repairs = new IdentityHashMap<>();
    private final List<Note> pending = new ArrayList<>();
    private int line = 1;
    private boolean endsWithinSign;
    private @Nullable XmlElement cutOff;

    DamagedXml(String file, String text, Limits limits, Notes notes) {
        this.file = file;
        this.limits = limits;
        this.fileNotes = notes;
        push("sigml", Map.of());
        int done = 0;
        for (Matcher markup = MARKUP.matcher(text); markup.find(); done = markup.end()) {
            addText(text.substring(done, markup.start()));
            if (markup.group(2) != null) {
                addTag(markup);
            }
            advance(markup.group());
        }
        addText(text.substring(done));
        endsWithinSign =
                open.stream().filter(each -> SigmlFile.isSign(each.name())).anyMatch(sign -> !hasManual(sign))
                        || open.stream().anyMatch(each -> each.name().endsWith("_manual"));
        closeDownTo(1);
        if (repairs.values().stream().allMatch(List::isEmpty)) {
            notes.add(file, "the file is not well-formed XML, and was read tag by tag");
        }
    }

    XmlElement root() {
        return open.element().close();
    }

    /** Returns what gives a sign's repairs, or refuses it if the file ends within its hands. That keeps no job alive. */
    BiConsumer<String, Notes> damageOf(XmlElement sign) {
        List<Note> mended = repairs.getOrDefault(sign, List.of());
        boolean isCutOff = sign.equals(cutOff);
        return (gloss, notes) -> {
            if (isCutOff) {
                throw new MudraException(
                        sign.place(),
                        "the file ends within the sign " + Text.quote(gloss),
                        "Check that it was saved or copied whole.");
            }
            mended.forEach(notes::add);
        };
    }

    private static boolean hasManual(XmlElement.Draft sign) {
        return sign.children().stream().anyMatch(child -> child.name().endsWith("_manual"));
    }

    private void addTag(Matcher tag) {
        String name = Text.fold(tag.group(2));
        boolean empty = EMPTY.matcher(name).matches();
        if (!tag.group(1).isEmpty()) {
            if (open.stream()
                    .limit(open.size() - 1L)
                    .anyMatch(each -> each.name().equals(name))) {
                closeDownTo(open.size()
                        - (int) open.stream()
                                .takeWhile(each -> !each.name().equals(name))
                                .count());
                closeOne();
            } else if (!empty) {
                note("</" + name + "> closes nothing, and was skipped");
            }
            return;
        }
        if (SigmlFile.isSign(name) || name.equals("sigml")) {
            while (inSign()) {
                closeDownTo(open.size() - 1);
            }
        } else if (name.matches("hamnosys_(non)?manual")
                && open.element().name().matches("hamnosys_(non)?manual")) {
            closeDownTo(open.size() - 1);
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        push(name, attributes);
        readAttributes(tag.group(3), attributes);
        boolean closed = tag.group(3).stripTrailing().endsWith("/");
        if (tag.group(4).isEmpty() || (empty && !closed)) {
            note("the tag <" + name + "> lacks its end");
        }
        if (empty || closed) {
            closeOne();
        }
    }

    private void readAttributes(String text, Map<String, String> attributes) {
        Matcher attribute = ATTRIBUTE.matcher(text);
        while (attribute.find()) {
            String value = Stream.of(2, 3, 4)
                    .map(attribute::group)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse("");
            if (attribute.group(4) != null) {
                note("the value of " + attribute.group(1) + " lacks its quotes");
            }
            if (attributes.put(attribute.group(1), unescape(value)) != null) {
                note(attribute.group(1) + " is given twice, and the later was used");
            }
        }
        String rest = Text.trim(attribute.replaceAll("").replaceAll("/|(?<!\\w)\\w++:", ""));
        if (!rest.isEmpty()) {
            note(Text.quote(rest) + " within a tag was skipped");
        }
    }

    private String unescape(String text) {
        return ENTITY.matcher(text).replaceAll(entity -> {
            if (entity.group().length() == 1) {
                note("an ampersand that starts no XML entity was kept as it is");
                return "&";
            }
            return Matcher.quoteReplacement(
                    entity.group(1) != null
                            ? ENTITIES.getOrDefault(entity.group(1), "")
                            : Character.toString(
                                    entity.group(2) != null
                                            ? Integer.parseInt(entity.group(2))
                                            : Integer.parseInt(entity.group(3), 16)));
        });
    }

    private void addText(String text) {
        if (inSign()) {
            open.element().text().append(unescape(text));
        } else if (!Text.trim(text).isEmpty()) {
            note("the text " + Text.quote(Text.trim(text)) + " was skipped");
        }
        advance(text);
    }

    private void push(String name, Map<String, String> attributes) {
        if (open.size() > limits.nesting()) {
            throw new MudraException(
                    place(), "the XML is nested too deeply", "The limit is " + limits.nesting() + " levels.");
        }
        open.push(new XmlElement.Draft(name, place(), attributes));
    }

    private void closeDownTo(int depth) {
        while (open.size() > depth) {
            note("<" + open.element().name() + "> is not closed, and was ended here");
            closeOne();
        }
    }

    private void closeOne() {
        XmlElement.Draft done = open.pop();
        XmlElement element = done.close();
        open.element().children().add(element);
        if (SigmlFile.isSign(done.name())) {
            repairs.put(element, List.copyOf(pending));
            pending.clear();
            cutOff = endsWithinSign ? element : null;
        }
    }

    private boolean inSign() {
        return open.stream().map(XmlElement.Draft::name).anyMatch(SigmlFile::isSign);
    }

    private void note(String text) {
        Notes to = inSign() ? pending::add : fileNotes;
        to.add(place(), text);
    }

    private void advance(String text) {
        line += (int) text.chars().filter(c -> c == '\n').count();
    }

    private String place() {
        return file + ":" + line;
    }
}
