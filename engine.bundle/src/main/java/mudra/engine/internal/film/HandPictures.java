package mudra.engine.internal.film;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Clip;
import mudra.api.clip.Ease;
import mudra.api.clip.Handshape;
import mudra.api.clip.Key;
import mudra.api.draw.Box;
import mudra.api.draw.DrawList;
import mudra.api.draw.Picture;
import mudra.api.draw.Solids;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Puppet;
import mudra.api.video.FilmOptions;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.Palms;
import org.joml.Vector3d;

/** Draws a right hand with no body, where it would fingerspell. */
public record HandPictures(Films films) {
    /** Half the view, as a share of the largest shape. */
    private static final double HALF_VIEW = 0.53;
    /** The palm turns a little inwards, so that a bent finger differs from a short one. */
    private static final Vector3d FACING = new Vector3d(0.4, 0, 1).normalize();
    /** A curved index finger, as in C and O, is read from the thumb's side, unless others stand up as in F. */
    private static final Vector3d FACING_CURVED = new Vector3d(-1.3, 0, 1).normalize();

    public List<Picture> of(List<Handshape> shapes, FilmOptions options) {
        List<Key> keys = new ArrayList<>();
        shapes.forEach(shape -> keys.add(held(shape, keys.size())));
        PuppetFilm.checkPixels("handshapes", options);
        Clip clip = new Clip("handshapes", Paradigm.DEFAULT_ID, keys, List.of());
        Puppet puppet = films.bodies().dress(options.look());

        Puppet.Performance show = puppet.perform(films.clips().decoder(clip, puppet.anatomy()));
        List<Solids> hands =
                keys.stream().map(key -> show.at(key.time()).solids()).toList();
        double largest = hands.stream()
                .map(HandPictures::extent)
                .mapToDouble(box -> Math.max(box.width(), box.height()))
                .max()
                .orElse(0);
        return hands.stream()
                .map(hand -> draw(hand, HALF_VIEW * largest, options))
                .toList();
    }

    private Picture draw(Solids hand, double half, FilmOptions options) {
        Box extent = extent(hand);
        // The wrist runs off the lower edge, so that the hand does not look cut off.
        Box view = Box.around((extent.minX() + extent.maxX()) / 2, extent.minY() + half, half);
        return films.paint(new DrawList(List.of(), hand), view, options);
    }

    private static Key held(Handshape shape, int index) {
        double pointer = bend(shape, "g_index");
        boolean curved = pointer > 0.4 && pointer < 1.25 && bend(shape, "g_middle") > 0.4;
        Vector3d palm = Palms.valuesFor(Side.RIGHT, new Vector3d(0, 1, 0), curved ? FACING_CURVED : FACING);
        return Key.at(index * 0.1)
                .ease(Ease.STEP)
                .values(shape.on(Side.RIGHT))
                .anchor(Side.RIGHT, Anchor.at("shoulder_r"))
                .values(ArmDimensions.wrist(Side.RIGHT, new Vector3d(0.155, -0.06, 0.45)))
                .values(ArmDimensions.palm(Side.RIGHT, palm))
                .build();
    }

    private static double bend(Handshape shape, String finger) {
        return shape.values().getOrDefault(finger + "_fold", 0.0)
                + shape.values().getOrDefault(finger + "_curl", 0.0);
    }

    /** The other hand hangs on the far side of the body's middle. */
    private static Box extent(Solids hands) {
        return hands.capsules().stream()
                .flatMap(capsule -> capsule.open() ? Stream.of(capsule.to()) : Stream.of(capsule.from(), capsule.to()))
                .filter(ball -> ball.x() < 0)
                .map(ball -> Box.around(ball.x(), ball.y(), ball.radius()))
                .reduce(Box::union)
                .orElse(Box.around(0, 0, 1));
    }
}
