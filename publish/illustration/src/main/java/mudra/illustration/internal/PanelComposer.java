package mudra.illustration.internal;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.draw.Box;
import mudra.api.draw.DrawList;
import mudra.api.draw.Perspective;
import mudra.api.draw.Solids;
import mudra.api.draw.View;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Puppet;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Rig;
import mudra.api.video.Illustrator;
import mudra.illustration.internal.marks.Arrow;
import mudra.illustration.internal.marks.Arrows;
import mudra.illustration.internal.marks.FreeSpace;
import mudra.illustration.internal.marks.Outlines;
import mudra.illustration.internal.motion.Alternation;
import mudra.illustration.internal.motion.Course;
import mudra.illustration.internal.motion.Curve;
import mudra.illustration.internal.motion.Gesture;
import mudra.illustration.internal.motion.HandMotion;
import mudra.illustration.internal.motion.Part;
import mudra.illustration.internal.motion.Span;
import mudra.illustration.internal.motion.Touch;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Chooses a panel's view and posture, and finds a free place for each of its marks. Plain lengths are in hand lengths. */
final class PanelComposer {
    /** A first posture that is hidden beyond this share cannot be read. */
    private static final double HIDDEN = 0.42;

    /** Four hands are told apart only if they hardly overlap. */
    private static final double HIDDEN_OF_TWO = 0.25;

    private static final double CLEARANCE = 0.055;
    private static final double STAR = 0.125;

    /** A star that the hands would hide beyond this share is drawn on them, and smaller. */
    private static final double STAR_HIDDEN = 0.62;

    private static final double SMALL_STAR = 0.085;

    /** The size of a label's font. */
    private static final double LABEL = 0.27;

    private static final int MOST_TOUCHES = 2;

    /** More marks than this for one wrist and its fingers cannot be told apart. */
    private static final int MOST_DETAILS = 2;

    /** A nod or a shake by this much of its dimension gets an arrow. */
    private static final double HEAD_TURN = 0.12;

    private static final FreeSpace.Move IN_PLACE = new FreeSpace.Move(0, 0, 0);

    private final Illustrator.Scene scene;
    private final Part part;
    private final Shot.Kind kind;
    private final Change change;
    private final List<Gesture> gestures;
    private final double unit;
    private final Puppet puppet;
    private final Perspective perspective;
    private final Function<Pose, DrawList> drawing;
    private final List<Panel.Ghost> ghosts = new ArrayList<>();
    private final List<Shape> paths = new ArrayList<>();
    private final List<Shape> details = new ArrayList<>();
    private final List<Panel.Label> labels = new ArrayList<>();
    private final List<Panel.Star> touches = new ArrayList<>();

    PanelComposer(Illustrator.Scene scene, Shot shot) {
        this.scene = scene;
        part = shot.part();
        kind = shot.kind();
        change = Change.of(part);
        gestures = change.gestures();
        unit = part.motion().handLength;
        // Two panels tell of a turn by themselves, and hands that meet would hide each other from aside.
        boolean onlyTurns = !change.travels() && (kind != Shot.Kind.WHOLE || part.handsMeet());
        View usual = scene.options().views().get(0);
        puppet = scene.puppet()
                .seenFrom(
                        scene.options().hasChosenView() || onlyTurns
                                ? usual
                                : TellingView.of(gestures, unit).orElse(usual));
        perspective = puppet.perspective();
        // Each pose is the first of a feed, so that what swings hangs at rest.
        drawing = pose -> puppet.follow(scene.decoder()).apply(pose);
    }

    /** A numbered panel keeps the corner on the signer's right for its number. */
    Panel compose(boolean numbered) {
        Span stroke = change.stroke();
        Optional<Gesture> aside = kind == Shot.Kind.WHOLE ? addGhosts() : Optional.empty();
        int shown =
                switch (kind) {
                    case WHOLE -> ghosts.isEmpty() && aside.isEmpty() ? tellingSample(stroke) : stroke.last();
                    case START -> stroke.first();
                    case END, ARRIVAL -> stroke.last();
                };

        Pose pose = pose(shown);
        DrawList figure = drawing.apply(pose);
        Path2D hands = new Path2D.Double(Outlines.of(figure.solids()));
        ghosts.forEach(ghost -> hands.append(Outlines.of(ghost.hand()), false));
        addTouches(figure.solids(), hands, shown);
        FreeSpace space = space();
        space.take(Outlines.head(pose, perspective), CLEARANCE * unit);
        space.take(hands, CLEARANCE * unit);

        touches.forEach(star -> space.take(star.outline(), CLEARANCE * unit / 2));
        if (kind != Shot.Kind.END) {
            addArrows(space, shown);
            addHeadArrow(space, pose);
        }
        aside.ifPresent(gesture -> addAside(
                space, pose, numbered ? Side.LEFT : gesture.hand().side, hand(solids(stroke.first()), gesture)));
        return new Panel(
                figure,
                List.copyOf(ghosts),
                List.copyOf(paths),
                List.copyOf(details),
                List.copyOf(labels),
                List.copyOf(touches),
                box(pose, figure),
                unit);
    }

    /** Adds the first postures. If they would be hidden, it returns the hand whose first shape needs a ring instead. */
    private Optional<Gesture> addGhosts() {
        List<Gesture> changed = change.changed();
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        Solids first = solids(change.stroke().first());
        FreeSpace atLast = space();
        atLast.take(Outlines.of(solids(change.stroke().last())), 0);
        // Both first postures are shown or neither is, lest one hand seem to stay behind.
        double most = changed.size() > 1 && change.travels() ? HIDDEN_OF_TWO : HIDDEN;
        if (changed.stream().anyMatch(gesture -> atLast.taken(Outlines.of(hand(first, gesture))) > most)) {
            return changed.stream().filter(change::reshapes).reduce((left, right) -> right);
        }
        changed.forEach(gesture -> ghosts.add(new Panel.Ghost(hand(first, gesture), IN_PLACE, Optional.empty())));
        return Optional.empty();
    }

    /** With no first posture beside it, the one that touches tells most, and else the one that the arrow leaves. */
    private int tellingSample(Span stroke) {
        boolean allUp = part.hands().stream().allMatch(hand -> hand.signs(stroke.first()));
        return part.touches().stream()
                .map(touch -> Math.max(part.span().first(), Math.min(part.span().last(), touch.sample())))
                .filter(sample -> part.hands().stream().allMatch(hand -> hand.signs(sample)))
                .findFirst()
                .orElse(allUp ? stroke.first() : stroke.last());
    }

    /** Marks each place that is touched. */
    private void addTouches(Solids drawn, Shape hands, int shown) {
        FreeSpace space = space();
        space.take(Outlines.of(drawn), 0);

        List<Vector3d> marked = new ArrayList<>();
        Set<String> targets = new HashSet<>();
        // A panel of one posture marks only the touches of its own half of the stroke.
        int half = (change.stroke().last() - change.stroke().first()) / 2;
        // What is touched again, or all the while, gets one mark.
        List<Touch> distinct = part.touches().stream()
                .filter(touch -> kind == Shot.Kind.WHOLE || Math.abs(touch.sample() - shown) <= half)
                .sorted(Comparator.comparingInt(touch -> Math.abs(touch.sample() - shown)))
                .filter(touch -> targets.add(touch.target()))
                .limit(MOST_TOUCHES)
                .toList();
        for (Touch touch : distinct) {
            Vector3d place = perspective
                    .apply(puppet.shown(pose(touch.sample())).position(touch.point()))
                    .mul(1, 1, 0);
            // Hands that meet on the way, where neither is drawn, would leave a mark in the air.
            boolean seen = !touch.onHand()
                    || hands.intersects(
                            Outlines.disc(place.x, place.y, STAR * unit).getBounds2D());
            if (seen && marked.stream().allMatch(other -> other.distance(place) > 0.4 * unit)) {
                marked.add(place);
                Shape star = Outlines.star(place, STAR * unit);
                boolean hidden = space.taken(star) > STAR_HIDDEN;
                touches.add(new Panel.Star(hidden ? Outlines.star(place, SMALL_STAR * unit) : star, hidden));
            }
        }
    }

    private void addArrows(FreeSpace space, int shown) {
        Map<Gesture, Arrows> makers = new LinkedHashMap<>();
        Pose drawn = puppet.shown(pose(shown));
        gestures.forEach(gesture -> makers.put(
                gesture, new Arrows(gesture, shown, gesture.hand().drawnAt(shown, drawn), perspective, unit)));
        boolean alternate = Alternation.of(gestures, part.span());
        boolean obstacle = part.handsMeet() || !part.touches().isEmpty();
        Map<Gesture, Shape> mainMarks = new LinkedHashMap<>();
        makers.forEach((gesture, maker) -> maker.path(obstacle)
                .flatMap(route -> {
                    boolean dotted = showsStart(gesture, gesture.path().orElseThrow(), shown);
                    return fit(
                            space,
                            route.arrow(),
                            gesture.hand().side,
                            shown,
                            route.ends().size() == 1,
                            arrow -> arrow.outline(route.ends(), dotted));
                })
                .ifPresent(placed -> {
                    add(space, paths, placed);
                    mainMarks.put(gesture, placed);
                }));
        makers.forEach((gesture, maker) -> {
            for (Arrow arrow : detailArrows(gesture, maker)) {
                fit(space, arrow, gesture.hand().side, shown, false, Arrow::outline)
                        .ifPresent(placed -> {
                            add(space, details, placed);
                            // A count stands by the arrow that repeats.
                            if (gesture.pathTimes() == 1 && gesture.times() > 1) {
                                mainMarks.put(gesture, placed);
                            }
                        });
            }
            maker.wiggle().ifPresent(lines -> addDetail(space, lines));
        });
        // Two recorded hands that repeat together are not always counted alike.
        int times = gestures.stream().mapToInt(Gesture::times).max().orElse(1);
        // Labels are placed last, so that they push no arrow away from its hand.
        mainMarks.forEach((gesture, mark) -> {
            String turn = !alternate ? "" : gesture.hand().side == Side.RIGHT ? "A " : "B ";
            String text = (turn + (gesture.times() > 1 ? times + "x" : "")).strip();
            if (!text.isEmpty()) {
                addLabel(space, text, mark);
            }
        });
    }

    /** Returns the arrows of a wrist and its fingers. A change that two panels show needs one at most, and none on a path. */
    private List<Arrow> detailArrows(Gesture gesture, Arrows maker) {
        boolean onPath = gesture.path().isPresent();
        Optional<Arrow> turn = maker.turn(!ghosts.isEmpty());
        // Beside a path, one arrow is enough to say that the handshape changes.
        boolean fingers = !onPath
                || gesture.shape()
                        .filter(course -> course.repeats() || ghosts.isEmpty() || change.reshapes(gesture))
                        .isPresent();
        return Stream.concat(turn.stream(), maker.fingers().stream().limit(!fingers ? 0 : onPath ? 1 : MOST_DETAILS))
                .limit(kind != Shot.Kind.WHOLE ? (onPath ? 0 : 1) : paths.size() > 1 ? 1 : MOST_DETAILS)
                .toList();
    }

    /** Tells whether the solid hand is at the start of a path that ends elsewhere. */
    private static boolean showsStart(Gesture gesture, Course course, int shown) {
        Curve place = gesture.hand().place;
        return course.kind() == Course.Kind.ONE_WAY
                && place.distance(shown, course.stroke().first())
                        < place.distance(shown, course.stroke().last());
    }

    /** Writes a text in the free place that is nearest to the middle of an arrow. */
    private void addLabel(FreeSpace space, String text, Shape arrow) {
        Shape letters = scene.typesetter().outline(text);
        AffineTransform place = AffineTransform.getTranslateInstance(
                arrow.getBounds2D().getCenterX(), arrow.getBounds2D().getCenterY());
        place.scale(LABEL * unit, -LABEL * unit);
        place.translate(
                -letters.getBounds2D().getCenterX(), -letters.getBounds2D().getCenterY());
        Area outline = new Area(place.createTransformedShape(letters));
        outline.add(new Area(new BasicStroke((float) (LABEL * unit / 16)).createStrokedShape(outline)));
        space.nearest(outline.getBounds2D(), (x, y) -> 0).ifPresent(move -> {
            labels.add(new Panel.Label(text, move.of(outline)));
            space.take(move.of(outline.getBounds2D()), CLEARANCE * unit);
        });
    }

    private void addDetail(FreeSpace space, Shape mark) {
        space.nearest(mark, (x, y) -> 0).ifPresent(move -> add(space, details, move.of(mark)));
    }

    private void add(FreeSpace space, List<Shape> marks, Shape mark) {
        marks.add(mark);
        space.take(mark, CLEARANCE * unit);
    }

    /** Returns an arrow in a free place. A path that is nearly straight may lose its ends, to lie between the first posture and the last. */
    private Optional<Shape> fit(
            FreeSpace space, Arrow whole, Side side, int shown, boolean mayTrim, Function<Arrow, Shape> drawn) {
        record Choice(Shape outline, double cost) {}
        Vector3d middle = whole.middle();
        DoubleBinaryOperator dislike = (x, y) ->
                0.25 * (Math.hypot(x, y) - side.sign() * x) + strayed(middle.x + x, middle.y + y, side, shown);
        DoubleStream trims = mayTrim && whole.length() < 1.06 * whole.size()
                ? DoubleStream.of(0, 0.12, 0.2, 0.28)
                : DoubleStream.of(0);
        Optional<Shape> best = trims.boxed()
                .flatMap(trim -> Stream.of(whole.between(trim, 1 - trim))
                        .filter(arrow -> trim == 0 || arrow.size() > 1.1 * arrow.leastSize())
                        .map(drawn)
                        .flatMap(outline -> space.nearest(outline, dislike).stream()
                                .map(move -> new Choice(move.of(outline), move.cost() + 0.9 * trim * unit))))
                .min(Comparator.comparingDouble(Choice::cost))
                .map(Choice::outline);
        if (best.isEmpty()) {
            scene.notes().add(scene.clip().name(), "an arrow finds no free place, and is left out");
        }
        return best;
    }

    /** Returns how much nearer a place is to the other hand than to the way of the hand that it is meant for. */
    private double strayed(double x, double y, Side side, int shown) {
        double[] distances = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        for (HandMotion hand : part.motion().hands) {
            for (int sample : new int[] {shown, part.span().first()}) {
                Vector3d at = perspective.apply(new Vector3d(hand.at(sample).centre()));
                int whose = hand.side == side ? 0 : 1;
                distances[whose] = Math.min(distances[whose], Math.hypot(at.x - x, at.y - y));
            }
        }
        return Double.isInfinite(distances[0]) ? 0 : 1.5 * Math.max(0, distances[0] - distances[1] + 0.15 * unit);
    }

    /** Draws a nod or a shake beside the head. A single turn that goes with the hands gets no arrow. */
    private void addHeadArrow(FreeSpace space, Pose pose) {
        Curve head = part.motion().head;
        Course course = Course.of(head, part.span());
        if (head.extent(part.span()) < HEAD_TURN
                || !(course.repeats() || part.hands().isEmpty())) {
            return;
        }
        Vector3d crown = pose.position("head_top");
        List<Vector3dc> way = course.stroke()
                .samples()
                .<Vector3dc>mapToObj(sample -> pose(sample)
                        .rotation(Bone.HEAD)
                        .transform(new Vector3d(0, 0, unit / 2))
                        .mul(1, 1, 0)
                        .add(crown))
                .toList();
        addDetail(
                space,
                Arrows.along(course, way, perspective, Arrows.SMALL_WIDTH * unit)
                        .outline());
    }

    /** Puts a first handshape in a ring on one side of the head. */
    private void addAside(FreeSpace space, Pose pose, Side side, Solids hand) {
        Rectangle2D box = Outlines.of(hand).getBounds2D();
        Rectangle2D head = Outlines.head(pose, perspective).getBounds2D();
        double radius = 0.47 * Math.hypot(box.getWidth(), box.getHeight());
        double x = head.getCenterX() + side.sign() * (0.7 * head.getWidth() + radius);
        double y = head.getMaxY() + 0.15 * unit - radius;
        Shape ring = Outlines.disc(x, y, radius);
        // Towards the middle it would lie on the hair.
        space.nearest(ring, (across, up) -> 3 * Math.max(0, -side.sign() * across))
                .ifPresent(move -> ghosts.add(new Panel.Ghost(
                        hand,
                        new FreeSpace.Move(x + move.x() - box.getCenterX(), y + move.y() - box.getCenterY(), 0),
                        Optional.of(move.of(ring)))));
    }

    /** Returns the framing, grown to hold the hands and the marks. A sign book ends the figure above the hips. */
    private Box box(Pose pose, DrawList figure) {
        Framing framing = scene.options().framing();
        Box body = puppet.bounds(framing, pose);
        List<Shape> shown = new ArrayList<>(paths);
        shown.addAll(details);
        labels.forEach(label -> shown.add(label.outline()));
        touches.forEach(star -> shown.add(star.outline()));
        ghosts.forEach(ghost -> shown.add(ghost.ring().orElseGet(() -> Outlines.of(ghost.hand()))));
        for (HandMotion hand : part.hands()) {
            shown.add(Outlines.of(Outlines.hands(figure.solids(), List.of(hand.side))));
            if (framing != Framing.HANDS) {
                Vector3d elbow = puppet.elbow(puppet.shown(pose), hand.side);
                shown.add(Outlines.disc(elbow.x, elbow.y, 0.2 * unit));
            }
        }
        Stream<Box> boxes = shown.stream().map(shape -> Outlines.box(shape, 0.12 * unit));
        return switch (framing) {
            case FACE -> body;
            case HANDS -> boxes.reduce(Box::union).orElse(body);
            case FULL -> boxes.reduce(body, Box::union);
            case SIGNING -> {
                double waist = (pose.position("stomach").y + pose.position("navel").y) / 2;
                yield boxes.reduce(
                        new Box(body.minX(), Math.max(body.minY(), waist), body.maxX(), body.maxY()), Box::union);
            }
        };
    }

    private static Solids hand(Solids all, Gesture gesture) {
        return Outlines.hands(all, List.of(gesture.hand().side));
    }

    private Solids solids(int sample) {
        return drawing.apply(pose(sample)).solids();
    }

    private FreeSpace space() {
        Rig rig = scene.decoder().rig();
        return new FreeSpace(rig.skeleton().position(Bone.NECK), unit);
    }

    private Pose pose(int sample) {
        return scene.decoder()
                .decode(part.motion().time(sample), scene.decoder().newPose());
    }
}
