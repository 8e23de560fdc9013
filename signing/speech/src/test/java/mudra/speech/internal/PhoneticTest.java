package mudra.speech.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mudra.speech.internal.phonetic.Arpabet;
import mudra.speech.internal.phonetic.Ipa;
import mudra.speech.internal.phonetic.Sampa;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneticTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '¬', textBlock = """
            /ˈt͡ʃɜːt͡ʃ/; "tS3:tS; CH EH1 CH; CH E CH
            [pʰaɪ̯]; p_haI_^; P AY1; PP aa I
            dʒɔɪ; d_ZOI; jh oy; CH O I
            həˈloʊ; h@'loU; HH AH0 L OW1; aa nn O U
            kæts; k{ts; K_B AE1_I T_I S_E; kk aa DD SS
            ˈbʌtn̩; "bVtn=; B AH1 T EN; PP aa DD nn
            ɹɪŋ | θɝ; r\\IN | T3`; R IH NG sil TH ER0; RR I kk sil TH RR
            m; m; M; PP
            h; h; HH; aa
            """)
    void theThreeAlphabetsAgree(String ipa, String sampa, String arpabet, String shapes) {
        for (Said said :
                List.of(Said.by(new Ipa(), ipa), Said.by(new Sampa(), sampa), Said.by(new Arpabet(), arpabet))) {
            assertThat(said.shapes()).isEqualTo(shapes);
            assertThat(said.notes()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "b\u00f5, PP O",
        "bo\u0303, PP O",
        "ɪ\u00e7, I kk",
        "ɪc\u0327, I kk",
        "t͡sa˥˩, SS aa",
        "ᵐba, PP aa",
        "ɰᵝa̠ɾɯ̟ᵝ, U aa RR U"
    })
    void readsDiacriticsInBothUnicodeForms(String ipa, String shapes) {
        Said said = Said.by(new Ipa(), ipa);
        assertThat(said.shapes()).isEqualTo(shapes);
        assertThat(said.notes()).isEmpty();
    }

    @Test
    void aDiacriticIsNoSound() {
        assertThat(Said.by(new Sampa(), "t_ma_Hs`b_<O\\").shapes()).isEqualTo("DD aa CH PP");
    }

    @Test
    void lengthMarksLengthen() {
        assertThat(Said.by(new Ipa(), "aː").seconds())
                .isGreaterThan(Said.by(new Ipa(), "aˑ").seconds());
        assertThat(Said.by(new Sampa(), "a:").seconds())
                .isGreaterThan(Said.by(new Sampa(), "a").seconds());
    }

    @Test
    void notesWhatItCannotRead() {
        assertThat(Said.by(new Ipa(), "ma§").notes()).singleElement().asString().contains("§");
        assertThat(Said.by(new Sampa(), "ma$").notes())
                .singleElement()
                .asString()
                .contains("$");
        assertThat(Said.by(new Arpabet(), "M spn").notes())
                .singleElement()
                .asString()
                .contains("spn");
    }
}
