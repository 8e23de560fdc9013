package mudra.format.artwork.internal.read;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.Deflater;

/** Builds Photoshop files of 2 by 1 pixels. Samples are given in hex, as they are before packing. */
record PsdFile(boolean large, int depth, int mode, int compression) {
    /** One layer, whose channels are numbered from 0. A mask's channel comes last. */
    byte[] layered(String mask, String... channels) {
        byte[] ids = {};
        byte[] data = {};
        for (int i = 0; i < channels.length; i++) {
            byte[] packed = packed(channels[i]);
            ids = join(
                    ids,
                    number(!mask.isEmpty() && i == channels.length - 1 ? -2 : i, 2),
                    number(packed.length, large ? 8 : 4));
            data = join(data, packed);
        }
        byte[] extra = join(block(hex(mask), false), hex("00000000 02C3A900"));
        byte[] list = join(
                hex("0001 00000000 00000000 00000001 00000002"),
                number(channels.length, 2),
                ids,
                text("8BIMnorm"),
                hex("FF000000"),
                block(extra, false),
                data);
        byte[] section = depth == 8
                ? block(list, large)
                : join(
                        block(hex(""), large),
                        hex("00000000"),
                        text("8BIMLr" + depth),
                        block(list, large),
                        text(large ? "8B64extn" : "8BIMextn"),
                        block(text("8BIMjunkjunk"), large));
        return join(header(4, "", ""), block(section, large));
    }

    /** Writes 8-bit layers from the bottom up. Each is its blending ranges, its tagged blocks, and then its channels. */
    byte[] stack(String resources, String[]... layers) {
        byte[] entries = number(layers.length, 2);
        byte[] data = {};
        for (String[] layer : layers) {
            entries = join(entries, hex("00000000 00000000 00000001 00000002"), number(layer.length - 2, 2));
            for (int i = 2; i < layer.length; i++) {
                entries = join(entries, number(i - 2, 2), number(packed(layer[i]).length, 4));
                data = join(data, packed(layer[i]));
            }
            byte[] extra = join(hex("00000000"), block(hex(layer[0]), false), hex("01410000"), hex(layer[1]));
            entries = join(entries, text("8BIMnorm"), hex("FF000000"), block(extra, false));
        }
        return join(header(4, "", resources), block(block(join(entries, data), false), false));
    }

    byte[] flat(String palette, String resources, String... channels) {
        return join(header(channels.length, palette, resources), block(hex(""), large), packed(channels));
    }

    private byte[] header(int channels, String palette, String resources) {
        return join(
                text("8BPS"),
                number(large ? 2 : 1, 2),
                new byte[6],
                number(channels, 2),
                number(1, 4),
                number(2, 4),
                number(depth, 2),
                number(mode, 2),
                block(hex(palette), false),
                block(hex(resources), false));
    }

    private byte[] packed(String... rows) {
        byte[] data = hex(String.join("", rows));
        if (compression == 1) {
            byte[] lengths = {};
            data = new byte[0];
            for (String row : rows) {
                lengths = join(lengths, number(hex(row).length + 1, large ? 4 : 2));
                data = join(data, number(hex(row).length - 1, 1), hex(row));
            }
            data = join(lengths, data);
        } else if (compression > 1) {
            Deflater deflater = new Deflater();
            deflater.setInput(data);
            deflater.finish();
            byte[] room = new byte[200];
            data = Arrays.copyOf(room, deflater.deflate(room));
            deflater.end();
        }
        return join(number(compression, 2), data);
    }

    private static byte[] block(byte[] content, boolean wide) {
        return join(number(content.length, wide ? 8 : 4), content);
    }

    private static byte[] number(long value, int bytes) {
        return Arrays.copyOfRange(ByteBuffer.allocate(8).putLong(value).array(), 8 - bytes, 8);
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    private static byte[] text(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
