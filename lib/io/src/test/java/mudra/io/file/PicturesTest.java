package mudra.io.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import mudra.api.base.Limits;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import org.junit.jupiter.api.Test;

class PicturesTest {
    @Test
    void aPngWithAlphaKeepsEachChannel() throws IOException {
        int[] colors = {0xFF102030, 0x80F0E0D0, 0x01FF0000, 0x0000FF00, 0x7F0000FF, -1};
        Picture picture = new Picture(3, 2);
        System.arraycopy(colors, 0, picture.pixels(), 0, colors.length);
        byte[] png = Pictures.png(picture);
        Picture read = Pictures.read(Source.of("six.png", png), Limits.DEFAULT);
        assertThat(read.width()).isEqualTo(3);
        assertThat(read.pixels()).containsExactly(colors);
    }
}
