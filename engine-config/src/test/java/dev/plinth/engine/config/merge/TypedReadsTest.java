package dev.plinth.engine.config.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.config.ConfigView;
import dev.plinth.config.Named;
import dev.plinth.ini.Dialect;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedReadsTest {
  enum Mode {
    WINDOWED,
    WINDOWED_FULLSCREEN
  }

  record Size(int x, int y) {}

  record Display(
      Size size,
      boolean vsync,
      Mode mode,
      @Named("r.Gamma") float gamma,
      List<Size> choices,
      Map<String, Long> limits,
      Optional<String> title) {}

  @ParameterizedTest
  @CsvSource({
    "Yes,true,0,0", "ON,true,0,0", "true ; note,false,0,0", "12abc,true,12,12", "1.9,true,1,1.9",
    "0x10,false,0,0", "1.5f,true,1,1.5", "-.5e1x,false,0,-5", "2e,true,2,2", "NaN,false,0,0"
  })
  void theRuntimeReadsAnyText(String text, boolean flag, long integer, double number) {
    MergedView view = Merged.lines("K=" + text);
    assertThat(view.flag("S", "K", !flag)).isEqualTo(flag);
    assertThat(view.integer("S", "K", 77)).isEqualTo(integer);
    assertThat(view.number("S", "K", 77)).isEqualTo(number);
  }

  @Test
  void theBuildToolWantsTheWholeText() {
    MergedView view = Merged.of(Dialect.BUILD, "[S]\nA=yes\nB=12abc\nC=TRUE\nD=-12");
    assertThat(view.flag("S", "A", false)).isFalse();
    assertThat(view.integer("S", "B", 7)).isEqualTo(7);
    assertThat(view.flag("S", "C", false)).isTrue();
    assertThat(view.integer("S", "D", 7)).isEqualTo(-12);
  }

  @Test
  void bindsASectionToARecordOverItsDefaults() {
    MergedView view =
        Merged.lines(
            "Size=(y=600)",
            "bVSync=on",
            "Mode=EMode::WindowedFullscreen",
            "r.Gamma=2.2f",
            "+Choices=(X=1,Y=2)",
            "+Choices=(X=3)",
            "Limits=((\"a,b\",4),(c,5))");
    Display defaults =
        new Display(
            new Size(800, 0), false, Mode.WINDOWED, 1, List.of(), Map.of(), Optional.of("t"));
    assertThat(view.bind("s", defaults))
        .isEqualTo(
            new Display(
                new Size(800, 600),
                true,
                Mode.WINDOWED_FULLSCREEN,
                2.2f,
                List.of(new Size(1, 2), new Size(3, 0)),
                Map.of("a,b", 4L, "c", 5L),
                Optional.of("t")));
    assertThat(view.bind("Absent", Display.class))
        .isEqualTo(
            new Display(
                new Size(0, 0), false, Mode.WINDOWED, 0, List.of(), Map.of(), Optional.empty()));
  }

  @ParameterizedTest
  @CsvSource({"Mode=Huge,config-bind", "Size=12,config-bind", "Size=(X=1,struct-malformed"})
  void aValueThatDoesNotFitNamesItsLine(String line, String code) {
    assertThatThrownBy(() -> Merged.lines(line).bind("S", Display.class))
        .hasMessageContainingAll("0.ini:2", code);
  }

  @Test
  void readsAllocateNothing() {
    MergedView view = Merged.lines("Flag=True", "Count=1234", "Scale=1.5", "+List=a", "+List=b");
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    double sum = readAll(view);
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 2000; i++) {
      sum += readAll(view);
    }
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;
    assertThat(sum).isEqualTo(2001 * 1239.5);
    assertThat(allocated).as("less than a byte a round").isLessThan(2000);
  }

  @Test
  void norDoReadsOfManyKeys() {
    String[] keys = IntStream.range(0, 4000).mapToObj(i -> "Key" + i).toArray(String[]::new);
    MergedView view = Merged.lines(Stream.of(keys).map(key -> key + "=1").toArray(String[]::new));
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;
    int length = 0;
    for (int round = 0; round < 2; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (String key : keys) {
        length += view.text("S", key, "").length();
      }
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    assertThat(length).isEqualTo(8000);
    assertThat(allocated).as("less than a byte for ten reads").isLessThan(400);
  }

  private static double readAll(ConfigView view) {
    return (view.flag("s", "FLAG", false) ? 1 : 0)
        + view.integer("S", "Count", 0)
        + view.number("S", "Scale", 0)
        + view.list("S", "List").size()
        + view.list("S", "Absent").size()
        + view.text("S", "List", "").length();
  }
}
