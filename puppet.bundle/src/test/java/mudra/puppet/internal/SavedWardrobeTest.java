package mudra.puppet.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Recolor;
import mudra.api.puppet.Look;
import mudra.puppet.internal.format.Artwork;
import mudra.puppet.internal.format.BodyShape;
import mudra.puppet.internal.format.DrawnJoint;
import mudra.puppet.internal.format.Loop;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Oval;
import mudra.puppet.internal.format.OwnBone;
import mudra.puppet.internal.format.Spring;
import mudra.puppet.internal.format.Wardrobe;
import mudra.puppet.internal.format.Wearable;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

/** The looks, items and bodies in {@code tests/fixtures} mean what they meant when they were saved. */
class SavedWardrobeTest {
    private static final Path FIXTURES = BuiltIn.ROOT.resolve("tests/fixtures");
    private static final ColorPair GREYS = new ColorPair(0xFFFFFFFF, 0xFF808080);

    private final Wardrobe wardrobe = new Wardrobe(BuiltIn.WARDROBES, Notes.IGNORED);

    private static void assertSame(Object actual, Object expected) {
        assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(expected);
    }

    @Test
    void lookVersion1() {
        Look look = Model.DRESSER.readLook(Source.of(FIXTURES.resolve("look-1/look.json")), Notes.IGNORED);
        assertThat(look.colors())
                .isEqualTo(Map.of(
                        "skin", new ColorPair(0xFF8D5A3B, 0xFF6B3F27), "felt", new ColorPair(0xFF2050C0, 0xFF102860)));
        assertThat(look.face())
                .isEqualTo(Map.of(
                        "brow_l", new Look.FacePart(0.001, 0.002, 1.1),
                        "brow_r", new Look.FacePart(-0.001, 0.002, 1),
                        "eye_l", new Look.FacePart(0, 0, 1.2),
                        "eye_r", new Look.FacePart(0, 0, 1.3),
                        "nose", new Look.FacePart(0, -0.005, 0.9),
                        "mouth", new Look.FacePart(0, -0.004, 1),
                        "cheeks", new Look.FacePart(0, 0, 0.8)));
        assertThat(look.handScale()).isEqualTo(1.1);
        assertThat(look.wear()).containsExactly("top-plain", "../item-1");
        assertThat(look.body()).isEqualTo("../body-1");

        Model model = new Model(look);
        assertThat(model.draw(model.pose()).meshes())
                .extracting(placed -> placed.mesh().name())
                .contains("crown")
                .doesNotContain("tuft");
    }

    @Test
    void itemVersion1() {
        Wearable item = wardrobe.item("./item-1", FIXTURES, "");
        assertThat(item.slots()).containsExactlyInAnyOrder("hat", "eyes");
        assertThat(item.hides()).containsExactly("tuft");
        assertThat(item.colors()).isEqualTo(Map.of("felt", new ColorPair(0xFFC9573F, 0xFF9C3D2E)));
        assertSame(item.joint("hips"), wardrobe.body("chibi", null, "").joint("hips"));
        assertSame(item.joint("head"), new DrawnJoint(0, 1.3, 0.01, 1.5, 1.25));
        assertThat(item.joint("rightEye").x()).isCloseTo(-0.04, within(1e-9));
        assertThat(item.line("upperLid").y(0.04)).isCloseTo(1.36, within(1e-9));
        assertSame(item.points(), List.of(new Wearable.Point("brim", "head", 0, 1.44, OptionalDouble.of(0.1), 0.005)));

        OwnBone tassel = item.ownBones().get("leftTassel");
        assertSame(List.of(tassel.pivot(), tassel.tip()), List.of(new Vector2d(0.05, 1.45), new Vector2d(0.05, 1.35)));
        assertThat(tassel.reach()).isCloseTo(0.06, within(1e-9));
        assertSame(tassel.spring(), new Spring(6 * 2 * Math.PI, 0.5, 0.25, Math.PI / 6));
        Loop loop = tassel.loop();
        assertThat(loop.period()).isEqualTo(2);
        // At its first key, (1, 1) grows to (2, 3), turns clockwise to (3, -2), and moves 10 mm across and 20 down.
        assertSame(moved(loop, 0.75), new Vector2d(3.01, -2.02));
        assertSame(moved(loop, 0.5), new Vector2d(1, 1));
    }

    private static Vector2d moved(Loop loop, double periods) {
        Matrix3x2d transform = new Matrix3x2d();
        loop.apply(periods, new Vector2d(), transform);
        return transform.transformPosition(new Vector2d(1, 1));
    }

    @Test
    void itemVersion1sMeshesAndArtwork() {
        Wearable item = wardrobe.item("./item-1", FIXTURES, "");
        assertThat(item.meshes())
                .extracting(MeshSpec::name)
                .containsExactly("crown", "opening", "opening", "eye", "eye");
        MeshSpec crown = item.meshes().get(0);
        assertThat(crown)
                .extracting(MeshSpec::part, MeshSpec::ownBones, MeshSpec::motion, MeshSpec::depth, MeshSpec::lift)
                .containsExactly("crown", List.of("leftTassel"), MeshMotion.SKULL, 620.0, 0.004);
        assertThat(crown.layers())
                .containsExactly(new MeshSpec.LayerSpec("felt", "felt", GREYS, Recolor.Mode.BAND, false));
        assertThat(item.meshes().get(1).drawn()).isFalse();
        MeshSpec eye = item.meshes().get(4);
        assertThat(eye)
                .extracting(MeshSpec::bone, MeshSpec::clip, MeshSpec::shows)
                .containsExactly("rightEye", "opening", Map.of("cheekPuff", 1.5));
        assertThat(eye.layers()).extracting(MeshSpec.LayerSpec::slides).containsExactly(false, true);

        Artwork.Sheet felt = new Artwork(item, Notes.IGNORED).sheet("felt", "");
        assertThat(felt)
                .extracting(Artwork.Sheet::area, Artwork.Sheet::density, Artwork.Sheet::cell)
                .containsExactly(new Rectangle(-8, 0, 64, 32), 0.25, 32);
        assertThat(felt.cells()).containsExactly(new int[] {0, -1, 1});
    }

    @Test
    void bodyVersion1WithAStretch() {
        // The upper arm is drawn 280 mm long and level, from 170 mm beside the midline.
        Wearable body = wardrobe.body("./body-1-stretched", FIXTURES, "");
        assertThat(body.figure().joints().get("rightLowerArm").x()).isCloseTo(-0.17 - 0.28 * 1.25, within(1e-9));
    }

    @Test
    void bodyVersion1() {
        Wearable body = wardrobe.body("./body-1", FIXTURES, "");
        assertSame(
                body.figure(),
                new BodyShape(
                        new Oval(0, 1.45, 0.09, 0.11, 0.1),
                        new Oval(0, 1.04, 0.16, 0.26, 0.11),
                        0xFF203040,
                        0.004,
                        1.25,
                        0.024,
                        0.032,
                        List.of("shoes-plain"),
                        body.joints()));
        assertThat(body.slots()).containsExactly("nose");
        assertThat(body.colors()).isEqualTo(Map.of("skin", new ColorPair(0xFFF2C9A5, 0xFFD9A27C)));
        assertSame(body.joint("head"), new DrawnJoint(0, 1.38, 0.01, 1.1, 1.1));
        assertThat(body.joint("leftHand").x()).isCloseTo(0.7, within(1e-9));
        assertThat(body.line("lips").width()).isCloseTo(0.06, within(1e-9));
        assertSame(body.points(), List.of(new Wearable.Point("chin", "head", 0, 1.35, OptionalDouble.of(0.08), 0.004)));
        assertThat(body.meshes().get(0).bones()).containsExactly("hips", "neck");
        assertThat(body.meshes().get(0).layers())
                .containsExactly(new MeshSpec.LayerSpec("trunk", "skin", GREYS, Recolor.Mode.RAMP, false));
    }
}
