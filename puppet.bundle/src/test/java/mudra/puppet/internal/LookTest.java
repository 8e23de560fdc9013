package mudra.puppet.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Problem;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.draw.Camera;
import mudra.api.draw.ColorPair;
import mudra.api.draw.DrawList;
import mudra.api.draw.Picture;
import mudra.api.draw.Solids;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.puppet.Puppet;
import mudra.api.rig.Bone;
import mudra.api.rig.RigPoint;
import mudra.api.rig.Skeleton;
import mudra.io.file.FolderContent;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LookTest {
    private final List<String> notes = new ArrayList<>();

    private static Vector3d rest(Model model, String point) {
        return model.rig.anatomy().restPosition(model.rig.point(point));
    }

    @Test
    void readsEveryField() {
        Look look = Model.DRESSER.readLook(Model.look("""
                'body': 'signer', 'colors': {'Skin': ['#F2C9A5', '#D9A27C']},
                'face': {'nose': {'offset': [0, -0.005], 'scale': 1.2}}, 'hands': {'scale': 1.1},
                'wear': ['top-plain', './my-items/hat']"""), Notes.IGNORED);
        assertThat(look)
                .isEqualTo(new Look(
                        "test.json",
                        "signer",
                        Map.of("skin", new ColorPair(0xFFF2C9A5, 0xFFD9A27C)),
                        Map.of("nose", new Look.FacePart(0, -0.005, 1.2)),
                        1.1,
                        List.of("top-plain", "./my-items/hat"),
                        null));
    }

    @Test
    void aCheckListsEveryProblemWithItsLine() {
        Source look = Model.look("""
                'colours': {},
                'colors': {'skin': ['#F2C9A5']},
                'face': {'noze': {}, 'mouth': {'offset': [0, 5]}},
                'hands': {'scale': 0},
                'wear': ['top-plian', './hat']""");
        MudraException error = catchThrowableOfType(
                MudraException.class, () -> Model.DRESSER.check(look, BuiltIn.WARDROBES, Notes.IGNORED));
        assertThat(error.problems())
                .map(Problem::toString)
                .satisfiesExactly(
                        text -> assertThat(text).contains("test.json:2", "Did you mean colors?"),
                        text -> assertThat(text).contains("test.json:3", "shadow"),
                        text -> assertThat(text).contains("test.json:4", "Did you mean nose?"),
                        text -> assertThat(text).contains("test.json:4", "metres"),
                        text -> assertThat(text).contains("test.json:5", "scale cannot be 0"),
                        text -> assertThat(text).contains("Did you mean top-plain?"),
                        text -> assertThat(text).contains("not in a folder"));
    }

    @Test
    void coloursThatNothingTakesAreNoted() {
        Model.DRESSER.check(
                Model.look("'colors': {'hiar': ['#000', '#111']}"),
                BuiltIn.WARDROBES,
                note -> notes.add(note.toString()));
        assertThat(notes).singleElement().asString().contains("Did you mean hair?");
    }

    @Test
    void theExamplesAndAllThatTheyWearPassWithoutANote() {
        FolderContent examples = BuiltIn.at(BuiltIn.ROOT.resolve("examples/looks"));
        assertThat(examples.files()).isNotEmpty();
        examples.files()
                .forEach(file -> Model.DRESSER.check(
                        examples.file(file), BuiltIn.WARDROBES, note -> notes.add(note.toString())));
        assertThat(notes).isEmpty();
    }

    @Test
    void theAnatomyHasEverySkinPointAndNeedsNoArtwork() {
        FolderContent whole = (FolderContent) BuiltIn.WARDROBES.get(0);
        Content bare = new FolderContent(
                whole.kind(),
                whole.root(),
                whole.files().stream().filter(file -> !file.contains("/art/")).toList());
        Puppet puppet = Model.DRESSER.dress(Look.DEFAULT, List.of(bare), Notes.IGNORED);
        assertThat(puppet.anatomy().points())
                .map(RigPoint::name)
                .contains("head_top forehead nose mouth chin under_chin throat sternum stomach navel".split(" "))
                .containsAll(Stream.of("temple brow eye cheek ear shoulder_top chest hip middle_tip".split(" "))
                        .flatMap(stem -> Side.BOTH.stream().map(side -> side.id(stem)))
                        .toList());
        assertThatThrownBy(() -> puppet.bounds(Framing.FACE)).hasMessageContaining("layers.json is missing");
    }

    @Test
    void pointsAndHandsFollowTheLook() {
        Model plain = new Model(Look.DEFAULT);
        Model changed = Model.wearing(
                "'face': {'nose': {'offset': [0.002, -0.005]}, 'cheeks': {'scale': 1.1}}, 'hands': {'scale': 1.1}");
        Vector3d moved = rest(changed, "nose").sub(rest(plain, "nose"));
        assertThat(new double[] {moved.x, moved.y}).containsExactly(new double[] {0.002, -0.005}, within(1e-9));
        assertThat(rest(changed, "cheek_r").x)
                .isCloseTo(1.1 * rest(plain, "cheek_r").x, within(1e-9))
                .isNegative();
        assertThat(rest(changed, "mouth")).isEqualTo(rest(plain, "mouth"));
        assertThat(rest(changed, "middle_tip_r").distance(changed.rig.skeleton().position(Bone.RIGHT_HAND)))
                .isCloseTo(0.18 * 1.06 * 1.1, within(1e-9));
    }

    @Test
    void aStretchedBoneCarriesTheBonesBelowIt() {
        // The shoulder is drawn 25 mm out on the upper chest, and the arm 125 mm out on that. The forearm is 230 mm
        // long.
        Skeleton skeleton = new Model(Look.DEFAULT).rig.skeleton();
        assertThat(skeleton.position(Bone.RIGHT_UPPER_ARM).x()).isCloseTo(-(0.025 * 1.13 + 0.125 * 1.14), within(1e-9));
        assertThat(skeleton.offset(Bone.LEFT_HAND).length()).isCloseTo(0.23 * 1.2, within(1e-9));
    }

    @Test
    void theDarkestHandsAndClothesHaveLightLines() {
        Model model = Model.wearing("'colors': {'skin': ['#42291E', '#2F1C15'], 'top': ['#101010', '#080808']}");
        DrawList frame = model.draw(model.pose());
        assertThat(frame.solids().finish().ink() >> 16 & 255).isGreaterThan(150);
        DrawList sleeves = new DrawList(model.meshes(model.pose(), "upper-sleeve"), Solids.NONE);
        assertThat(Model.paint(sleeves, model.camera(Framing.FULL, 900)).pixels())
                .satisfies(pixels -> assertThat(Arrays.stream(pixels).filter(pixel -> pixel >>> 24 > 200))
                        .anyMatch(pixel -> (pixel & 255) > 100));
    }

    @Test
    void frontAndBackHairTakeTheSameColours() {
        Model model = Model.wearing("'colors': {'hair': ['#E0A030', '#804010']}");
        Camera camera = model.camera(Framing.FACE, 360);
        Picture picture = Model.paint(model.draw(model.pose()), camera);
        for (Vector3d place : List.of(new Vector3d(-0.02, 1.562, 0), new Vector3d(-0.117, 1.339, 0))) {
            int pixel = Model.pixel(picture, camera, place);
            assertThat(new int[] {(pixel >> 16 & 255) - 0xE0, (pixel >> 8 & 255) - 0xA0, (pixel & 255) - 0x30})
                    .satisfies(errors -> assertThat(
                                    Arrays.stream(errors).map(Math::abs).max().orElseThrow())
                            .isLessThanOrEqualTo(3));
        }
    }
}
