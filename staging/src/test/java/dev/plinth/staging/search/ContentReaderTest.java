package dev.plinth.staging.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.terms.Vocabulary;
import dev.plinth.platform.PlatformName;
import dev.plinth.testing.Sources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContentReaderTest {
  private static final TermSearch SEARCH = search("Toy", "ZZZ", "QS4", "BlueFalcon", "Ökö", "NQ");

  private record Hit(String identifier, String text, long line, long offset) {}

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Toy",
        "toy",
        "tOY",
        "LogToy",
        "PLATFORM_TOY",
        "ToyPlatformTime",
        "FToyRHI",
        "bIsToy",
        "Toy2",
        "Win64Toy",
        "dev.toy.Game",
        "libtoy.so",
        "-DTOY",
        "\"a\\ntoy\"",
        "FZZZPlatformTime",
        "GetZZZSDK",
        "ZZZPlatformTime",
        "LogZZZ",
        "FQS4Misc",
        "qs4sdk",
        "BlueFalconry",
        "PLATFORM_BLUEFALCONGDK",
        "com.studio.gameqs4",
        "Blue%20Falcon",
        "Blue\u00A0Falcon",
        "Blue+Falcon",
        "Blue&nbsp;Falcon",
        "\u001B[1;31mtoy",
        "\"\\033[31mtoy",
        "%stoy",
        "%-10stoy",
        "a%2Ftoy",
        "\\u0020toy",
        "\0\3toyabc",
        "\3\0\0\0toyabc",
        "\22\7the toysx",
        "Path=\"/Game/UI/HUD/Btn/QS4/Icons/DS\"",
        "/Game/UI/HUD/Btn/QS4Icons/DS/T/UI/Btn/X/Lg/Hi/V2/Ps",
        "GetUIHUDBtnQS4IconsDSLgHiResTextureAtlasForTheMainMenu=",
        "cache/Zm9vYmFyQmF6UXV4MTIzNDU2Nzg5MEFCQ0RFRkdISUpLTE1OT1BRUlNUVVZXWFla/QS4/x",
        "QS4",
        "BLUE_FALCON",
        "Blue Falcon",
        "blue-falcon",
        "bluefalcon",
        "ÖKÖ",
        "ökö",
        "NQ",
        "中Toy文",
        "x_toY_y",
        "dev/plinth/some/long/package/path/toy/MainWindowFactory"
      })
  void findsAWord(String text) throws IOException {
    assertThat(hits(text.getBytes(UTF_8))).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Toyota",
        "TOYOTA",
        "Tolstoy",
        "\0stoy\0",
        "TOLSTOY",
        "toys",
        "goToY",
        "goToYard",
        "ZZZZ",
        "tmpZZZZZZ",
        "PUZZZLE",
        "QS45",
        "seqS4",
        "%s toys",
        "\0\4toys",
        "inquire",
        "To y",
        "",
        "T"
      })
  void passesOverPartsOfOtherWords(String text) throws IOException {
    assertThat(hits(text.getBytes(UTF_8))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void countsLinesInEachEncoding(String charset) throws IOException {
    byte[] bytes =
        "\uFEFF上\r\nToyota\r  x = LogToy; // é\r\nToy".getBytes(Charset.forName(charset));
    assertThat(hits(bytes))
        .extracting(hit -> hit.line() + " " + hit.identifier() + " " + hit.text())
        .containsExactly("3 LogToy x = LogToy; // é", "4 Toy Toy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void findsWideTextAtAnOddOffsetOfABinary(String charset) throws IOException {
    String wide = new String(" LogToy Toyota ".getBytes(Charset.forName(charset)), ISO_8859_1);
    assertThat(hits(("\1\2\3" + wide).getBytes(ISO_8859_1)))
        .extracting(Hit::identifier)
        .containsExactly("LogToy");
  }

  @Test
  void aClassFilesLengthByteHidesNothing() throws IOException {
    StringBuilder source = new StringBuilder("class A { String[] all = {");
    for (int length = 4; length < 400; length++) {
      source.append("\"toy ").append("-".repeat(length - 4)).append("\",");
    }
    byte[] compiled = Sources.compile(source + "};}").get("A.class");
    assertThat(hits(compiled)).hasSize(396).allMatch(hit -> hit.identifier().equals("toy"));
  }

  @Test
  void aShortTermIsAnAccidentInRandomBytesUnlessAWordIsBesideIt() throws IOException {
    byte[] noise = new byte[16 << 20];
    new Random(1).nextBytes(noise);
    TermSearch search = search("Toy");
    assertThat(new String(noise, ISO_8859_1).toLowerCase(Locale.ROOT)).contains("toy");
    assertThat(hits(search, noise)).isEmpty();
    List<String> planted =
        List.of("\1LogToy\1", "\1PLATFORM_TOY\1", "\0Toy\0", "\1ToyPlatformTime\1");
    for (int i = 0; i < planted.size(); i++) {
      byte[] word = planted.get(i).getBytes(UTF_8);
      System.arraycopy(word, 0, noise, 1000 * (i + 1), word.length);
    }
    assertThat(hits(search, noise)).hasSize(planted.size());
  }

  @Test
  void norDoesThatOfAnyOtherFormat() throws IOException {
    assertThat(hits(("\22atoy" + "/".repeat('a' - 3) + "\30").getBytes(UTF_8))).hasSize(1);
  }

  @Test
  void whatJavacMakesOfAKeywordIsNoMention() throws IOException {
    String source =
        """
        class A {
          int bIsSwitch;
          int f(Thread.State s, Object o) {
            return switch (s) { case NEW -> 1; default -> 0; } + switch (o) { case String _ -> 1; default -> 0; };
          }
        }
        """;
    assertThat(hits(search("Switch"), Sources.compile(source).get("A.class")))
        .extracting(Hit::identifier)
        .containsExactly("bIsSwitch");
  }

  @Test
  void aShortTermIsAnAccidentInBase64() throws IOException {
    byte[] noise = new byte[200_000];
    new Random(2).nextBytes(noise);
    byte[] text = Base64.getMimeEncoder().encode(noise);
    assertThat(new String(text, UTF_8)).containsIgnoringCase("toy");
    assertThat(hits(search("Toy"), text)).isEmpty();
  }

  @Property(seed = "5", tries = 120)
  void findsATermOnceWhereverTheWindowIsCut(
      @ForAll @IntRange(min = -1100, max = 20) int shift, @ForAll boolean wide) throws IOException {
    int width = wide ? 2 : 1;
    int before = (256 << 10) / width + shift / width;
    String text =
        (wide ? "\uFEFF" : ".") + "\n".repeat(before) + "Toyota LogBlueFalcon" + "\n".repeat(3000);
    assertThat(hits(text.getBytes(Charset.forName(wide ? "UTF-16LE" : "UTF-8"))))
        .containsExactly(
            new Hit("LogBlueFalcon", "Toyota LogBlueFalcon", before + 1, (before + 11L) * width));
  }

  @Property(seed = "6", tries = 1000)
  void maskingLeavesNoTermAndChangesNothingElse(
      @ForAll @Chars({'t', 'T', 'o', 'y', 'Y', 'z', 'Z', 'é', '/'}) @StringLength(max = 30)
          String text) {
    String masked = SEARCH.mask(text, false);
    assertThat(masked).doesNotContainIgnoringCase("toy", "zzz");
    assertThat(masked.equals(text)).isEqualTo(!text.matches("(?i).*(toy|zzz).*"));
  }

  @Test
  void findsATermAfterWholeWindowsOfPadding() throws IOException {
    String text = "\n".repeat(1 << 20) + "LogToy" + "\n".repeat(1 << 20);
    assertThat(hits(text.getBytes(UTF_8)))
        .containsExactly(new Hit("LogToy", "LogToy", (1 << 20) + 1, (1 << 20) + 3));
  }

  private static TermSearch search(String... terms) {
    String descriptor =
        "[DataDrivenPlatformInfo]\nbIsConfidential=true\n[Audit]\nOrdinaryWords=Switch\nCodeNames="
            + String.join(",", terms);
    return new TermSearch(
        new Vocabulary(
            new PlatformCatalog(
                List.of(PlatformSource.parse(PlatformName.of(terms[0]), descriptor, ""))),
            List.of(),
            List.of()));
  }

  private static List<Hit> hits(byte[] bytes) throws IOException {
    return hits(SEARCH, bytes);
  }

  private static List<Hit> hits(TermSearch search, byte[] bytes) throws IOException {
    List<Hit> hits = new ArrayList<>();
    ContentReader reader = new ContentReader(search);
    InputStream in = new ByteArrayInputStream(bytes);
    reader.begin(in);
    reader.finish(
        in,
        (seen, line, offset) -> hits.add(new Hit(seen.identifier(), seen.line(), line, offset)));
    return hits;
  }

  @Property(seed = "7", tries = 300)
  void countsAnyMixOfLineEnds(
      @ForAll @Chars({'\r', '\n', ' ', '\u010A'}) @StringLength(max = 40) String before)
      throws IOException {
    assertThat(hits((before + " Toy").getBytes(UTF_8)))
        .extracting(Hit::line)
        .containsExactly((before + " Toy").lines().count());
  }
}
