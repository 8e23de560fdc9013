package mudra.atelier.internal;

import java.awt.geom.Rectangle2D;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.io.text.Spelling;
import mudra.io.text.Text;

/**
 * What is drawn for a slot.
 *
 * @param main the part of layers whose names say nothing
 * @param layers the template's layers, from the back
 * @param markers the template's joint markers
 */
record Slot(String name, ArtPart main, List<ArtPart> layers, List<String> markers) {
    private static final List<String> ARMS = JointPlaces.NAMES.stream()
            .filter(name -> name.matches("(shoulder|elbow|wrist).*"))
            .toList();
    private static final List<String> HEAD = List.of("head");
    private static final List<Slot> KNOWN = List.of(
            new Slot(
                    "body",
                    ArtPart.TRUNK,
                    List.of(
                            ArtPart.TAIL,
                            ArtPart.BACK_HAIR,
                            ArtPart.LEGS,
                            ArtPart.TRUNK,
                            ArtPart.NECK,
                            ArtPart.UPPER_ARM,
                            ArtPart.FOREARM,
                            ArtPart.EARS,
                            ArtPart.HEAD,
                            ArtPart.FACE,
                            ArtPart.EYES,
                            ArtPart.IRISES,
                            ArtPart.MOUTH,
                            ArtPart.NOSE,
                            ArtPart.FRONT_HAIR,
                            ArtPart.BROWS),
                    JointPlaces.NAMES),
            new Slot("top", ArtPart.TOP, List.of(ArtPart.TOP, ArtPart.UPPER_ARM, ArtPart.FOREARM), ARMS),
            new Slot(
                    "dress",
                    ArtPart.TOP,
                    List.of(ArtPart.SKIRT, ArtPart.TOP, ArtPart.UPPER_ARM, ArtPart.FOREARM),
                    ARMS),
            new Slot("bottom", ArtPart.BOTTOM, List.of(ArtPart.BOTTOM, ArtPart.SKIRT), List.of("hips")),
            new Slot("hat", ArtPart.HAT, List.of(ArtPart.HAT_BACK, ArtPart.HAT), HEAD),
            new Slot("headscarf", ArtPart.HAT, List.of(ArtPart.HAT_BACK, ArtPart.HAT), HEAD),
            new Slot("eyes", ArtPart.EYES, List.of(ArtPart.EYES, ArtPart.IRISES), List.of("eye-l")),
            plain("shoes", ArtPart.SHOES, List.of()),
            plain("back", ArtPart.BACK, List.of()),
            plain("front-hair", ArtPart.FRONT_HAIR, HEAD),
            plain("back-hair", ArtPart.BACK_HAIR, HEAD),
            plain("brows", ArtPart.BROWS, List.of("brow-l")),
            plain("nose", ArtPart.NOSE, List.of("nose")),
            plain("mouth", ArtPart.MOUTH, List.of("mouth")),
            plain("beard", ArtPart.BEARD, HEAD),
            plain("glasses", ArtPart.GLASSES, HEAD),
            plain("lines", ArtPart.FACE, HEAD),
            plain("ear-device", ArtPart.HAT, HEAD));

    private static Slot plain(String name, ArtPart part, List<String> markers) {
        return new Slot(name, part, List.of(part), markers);
    }

    /** A slot may have any name. A new one is worn on the head. */
    static Slot named(String given, Notes notes) {
        String name = Text.fold(given);
        if (!name.matches("[\\p{L}\\p{N}_-]+")) {
            throw new MudraException(
                    "",
                    Text.quote(given) + " is no name for a slot",
                    "Use letters, digits and hyphens, as in front-hair.");
        }
        return KNOWN.stream().filter(slot -> slot.name.equals(name)).findFirst().orElseGet(() -> {
            notes.add(
                    "",
                    Text.quote(name) + " is a new slot, and is taken to be on the head. "
                            + Spelling.suggest(
                                    name, KNOWN.stream().map(Slot::name).toList()));
            return plain(name, ArtPart.HAT, HEAD);
        });
    }

    boolean isBody() {
        return name.equals("body");
    }

    boolean hasSleeves() {
        return layers.contains(ArtPart.FOREARM);
    }

    boolean takes(ArtPart part) {
        return isBody() || layers.contains(part) || (part.sided() && hasSleeves());
    }

    List<String> layerNames() {
        return layers.stream().flatMap(ArtPart::labels).toList();
    }

    /** Returns where such an item usually lies on a body, in metres. */
    Rectangle2D box(GuideBody body) {
        Rectangle2D head = body.head;
        double wide = head.getWidth();
        double tall = head.getHeight();
        double neck = body.joints.get("neck").getY();
        double hips = body.joints.get("hips").getY();
        double shoulders = 2 * body.joints.get("shoulder-l").getX();
        if (name.equals("ear-device")) {
            return new Rectangle2D.Double(head.getMaxX() - 0.02 * wide, head.getCenterY(), 0.16 * wide, 0.24 * tall);
        }
        if (name.equals("headscarf")) {
            return band(1.35 * wide, head.getY() - 0.1 * tall, 1.45 * tall);
        }
        return switch (main) {
            case TOP -> band(3 * shoulders, neck - 0.01, name.equals("dress") ? -0.68 * neck : 1.12 * (hips - neck));
            case BOTTOM -> band(2 * shoulders, 1.1 * hips, -hips);
            case SHOES -> band(0.9 * shoulders, 0.14 * hips, -0.14 * hips);
            case BACK -> band(2.6 * shoulders, neck - 0.2 * (hips - neck), 1.2 * (hips - neck));
            case FRONT_HAIR -> band(1.14 * wide, head.getY() - 0.06 * tall, 1.1 * tall);
            case BACK_HAIR -> band(1.35 * wide, head.getY() - 0.08 * tall, 2.2 * tall);
            case EYES -> around(body, "eye-l", 0.68 * wide, 0.2 * tall);
            case BROWS -> around(body, "brow-l", 0.7 * wide, 0.1 * tall);
            case GLASSES -> around(body, "eye-l", wide, 0.34 * tall);
            case NOSE -> around(body, "nose", 0.16 * wide, 0.12 * tall);
            case MOUTH -> around(body, "mouth", 0.28 * wide, 0.12 * tall);
            case BEARD -> band(wide, head.getY() + 0.68 * tall, 0.7 * tall);
            case FACE -> band(0.8 * wide, head.getY() + 0.25 * tall, 0.65 * tall);
            default -> band(1.1 * wide, head.getY() - 0.56 * tall, 0.84 * tall);
        };
    }

    /** Fits artwork of any size into the slot's box. A hat stands on the head, and hair and clothes hang from their tops. */
    BodyPlacement fit(Rectangle2D art, GuideBody body) {
        Rectangle2D box = box(body);
        double scale = Math.max(art.getWidth() / box.getWidth(), art.getHeight() / box.getHeight());
        double spare = box.getHeight() - art.getHeight() / scale;
        double above =
                switch (main) {
                    case HAT, SHOES -> name.equals("headscarf") ? 0 : spare;
                    case TOP, BOTTOM, FRONT_HAIR, BACK_HAIR, BEARD -> 0;
                    default -> spare / 2;
                };
        return new BodyPlacement(
                scale, art.getCenterX() - box.getCenterX() * scale, art.getY() - (box.getY() + above) * scale);
    }

    private static Rectangle2D around(GuideBody body, String joint, double width, double height) {
        return band(width, body.joints.get(joint).getY() - height / 2, height);
    }

    private static Rectangle2D band(double width, double top, double height) {
        return new Rectangle2D.Double(-width / 2, top, width, height);
    }
}
