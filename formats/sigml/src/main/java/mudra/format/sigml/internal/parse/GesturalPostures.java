package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.notation.sign.BodySite;
import mudra.notation.sign.HandRelation;
import mudra.notation.sign.Location;
import mudra.notation.sign.Posture;
import mudra.notation.sign.Proximity;
import mudra.notation.sign.Sided;

/** Reads the elements of gestural SiGML that make up a posture. */
final class GesturalPostures {
    private static final Set<String> ELEMENTS = Set.of(
            "handconfig",
            "split_handconfig",
            "location_bodyarm",
            "location_hand",
            "split_location",
            "handconstellation");

    private GesturalPostures() {}

    static boolean isPosture(Tag tag) {
        return ELEMENTS.contains(tag.name());
    }

    static Posture read(List<Tag> tags) {
        PostureDraft draft = new PostureDraft();
        tags.forEach(tag -> draft.add(read(tag), tag::note));
        return draft.build();
    }

    private static Posture read(Tag tag) {
        PostureDraft draft = new PostureDraft();
        switch (tag.name()) {
            case "handconfig" -> draft.add(GesturalHand.read(tag));
            case "location_bodyarm", "location_hand" -> draft.location = Sided.of(location(tag));
            case "split_handconfig", "split_location" -> draft.add(split(tag));
            case "handconstellation" -> constellation(tag, draft);
            default -> tag.skip("is no part of a posture");
        }
        return draft.build();
    }

    /** More than two children are read as pairs. */
    private static Posture split(Tag tag) {
        List<Tag> children = tag.children();
        if (children.size() != 2) {
            tag.note("<" + tag.name() + "> needs one element for each hand, so its " + children.size()
                    + " were dealt out in turn");
        }
        return PostureDraft.split(read(everyOther(children, 0)), read(everyOther(children, 1)));
    }

    private static List<Tag> everyOther(List<Tag> tags, int first) {
        return IntStream.range(0, tags.size())
                .filter(i -> i % 2 == first)
                .mapToObj(tags::get)
                .toList();
    }

    /** The first two sites on a hand or an arm are those that meet; any other is where the pair is. */
    private static void constellation(Tag tag, PostureDraft draft) {
        List<BodySite> sites = new ArrayList<>();
        Proximity contact = tag.choice("contact", Proximity.class).orElse(null);
        for (Tag child : tag.children()) {
            Posture posture = read(child);
            Location location =
                    posture.location().split() ? null : posture.location().dominant();
            if (location != null
                    && sites.size() < 2
                    && (location.site().part().onHand()
                            || location.site().part().onArm())) {
                sites.add(location.site());
                contact = contact == null ? location.contact() : contact;
            } else {
                draft.add(posture);
            }
        }
        if (sites.size() == 1) {
            tag.note("the one part that is named was used for both hands");
        }
        // The first site is where the dominant hand is, and so a part of the other one.
        draft.constellation = sites.isEmpty()
                ? new HandRelation(null, null, contact)
                : new HandRelation(sites.get(sites.size() - 1), sites.get(0), contact);
    }

    static Location location(Tag tag) {
        BodySite by = null;
        Proximity contact = tag.choice("contact", Proximity.class).orElse(null);
        for (Tag child : tag.children()) {
            if (by == null && child.name().startsWith("location_")) {
                by = site(child);
                contact = contact == null
                        ? child.choice("contact", Proximity.class).orElse(null)
                        : contact;
            } else {
                child.skip("has no meaning here");
            }
        }
        return new Location(site(tag), contact, by, tag.flag("behind"));
    }

    private static BodySite site(Tag tag) {
        BodySite.Part usual = tag.name().equals("location_hand") ? BodySite.Part.PALM : BodySite.Part.NEUTRALSPACE;
        BodySite first = spot(tag, "", BodySite.of(usual));
        boolean between = Stream.of("location", "digits", "side")
                .anyMatch(name -> tag.text("second_" + name).isPresent());
        return between ? new BodySite(first.part(), first.side(), first.digits(), spot(tag, "second_", first)) : first;
    }

    private static BodySite spot(Tag tag, String prefix, BodySite otherwise) {
        List<Integer> digits = tag.digits(prefix + "digits");
        BodySite.Part part = tag.value(
                        prefix + "location",
                        word -> tag.constant(
                                BodySite.Part.class,
                                switch (word) {
                                    case "wrist" -> "wristback";
                                    case "mouth" -> "lips";
                                    case "neutral" -> "neutralspace";
                                    default -> word.replaceFirst("^finger_?", "");
                                }))
                .orElse(digits.isEmpty() || otherwise.part().onDigit() ? otherwise.part() : BodySite.Part.DIGIT);
        return new BodySite(
                part,
                tag.choice(prefix + "side", BodySite.Side.class).orElse(null),
                digits.isEmpty() && part.onDigit() ? otherwise.digits() : digits,
                null);
    }
}
