package dev.plinth.porting.conform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;

class ConformanceReportTest {
  private static final CheckResult PASSED =
      new CheckResult("Time", "ticks", CheckResult.PASSED, "");
  private static final CheckResult FAILED =
      new CheckResult("Time", "sleeps", CheckResult.FAILED, "1 < 2\n");
  private static final CheckResult ABSENT =
      new CheckResult("Audio", "is there", CheckResult.ABSENT, "");

  @Test
  void oneFailureFailsItsPartAndThePlatform() {
    ConformanceReport report = ConformanceReport.of("Toy", true, List.of(FAILED, PASSED, ABSENT));
    assertThat(report.ok()).isFalse();
    assertThat(report.parts()).isEqualTo(Map.of("Time", "failed", "Audio", "absent"));
  }

  @Test
  void anAbsentPartConformsAndAPlatformThatWasNotTriedDoesNot() {
    assertThat(ConformanceReport.of("Toy", true, List.of(PASSED, ABSENT)).ok()).isTrue();
    assertThat(ConformanceReport.of("Toy", false, List.of(PASSED)).ok()).isFalse();
  }

  @Test
  void theXmlCountsAndEscapes() throws Exception {
    byte[] xml = JUnitXml.of(ConformanceReport.of("Toy", true, List.of(FAILED, PASSED, ABSENT)));
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml));
    assertThat(List.of("/*/@tests", "/*/@failures", "/*/@skipped", "//failure/@message"))
        .map(path -> XPathFactory.newInstance().newXPath().evaluate(path, document))
        .containsExactly("3", "1", "1", "1 < 2\\n");
  }
}
