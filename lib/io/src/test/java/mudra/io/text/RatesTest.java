package mudra.io.text;

import static org.assertj.core.api.Assertions.assertThat;

import mudra.api.base.FrameRate;
import org.junit.jupiter.api.Test;

class RatesTest {
    @Test
    void anNtscRateIsKnownWithADecimalCommaToo() {
        assertThat(Rates.parse("29.97")).contains(new FrameRate(30000, 1001));
        assertThat(Rates.parse(" 29,97")).contains(new FrameRate(30000, 1001));
    }
}
