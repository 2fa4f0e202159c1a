package dev.plinth.it.whole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.command.Command;
import dev.plinth.host.Host;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.dispatch.CommandIndex;
import dev.plinth.porting.verify.DescriptorKeys;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Holds the manual against the code. */
class ManualIT {
  private static final Path DOCS = Checkout.top().resolve("docs");
  private static final String CODE = "([a-z]+(?:-[a-z0-9]+)+)";

  @Test
  void theCommandReferenceIsWhatTheCommandsSay(@TempDir Path root) throws IOException {
    StringBuilder page =
        new StringBuilder(
            """
            # Commands

            Every command takes `--json`, `--debug`, `--help`, `--root DIR` and `--project PATH`, before or
            after its words. Exit status: 0 yes, 1 no, 2 wrong usage or unusable input. In the shell,
            `config get` is also `config:get`. `plinth COMMAND --help` explains each option.
            [The shell](shell.md) has `plinth attach`, and the commands that only it knows.

            The commands themselves write this table: `./check -Dplinth.rewrite` renews it.

            | Command | Does | Options |
            |---|---|---|
            """);
    try (Host host = Host.builder().root(root).follow(false).start()) {
      new CommandIndex(host.engine())
          .all()
          .forEach((words, maker) -> page.append(row(words, maker.get())));
    }
    if (System.getProperty("plinth.rewrite") != null) {
      Files.writeString(DOCS.resolve("commands.md"), page);
    }
    assertThat(DOCS.resolve("commands.md")).hasContent(page.toString());
  }

  private static String row(String words, Command command) {
    CommandLine.Model.CommandSpec spec = new CommandLine(command).getCommandSpec();
    List<String> usage = new ArrayList<>(List.of(words));
    spec.positionalParameters().stream()
        .filter(p -> !p.hidden())
        .forEach(
            p -> {
              String label = p.paramLabel() + (p.isMultiValue() ? "..." : "");
              usage.add(p.arity().min() == 0 ? "[" + label + "]" : label);
            });
    List<String> options =
        spec.options().stream()
            .filter(o -> !o.hidden())
            .map(o -> "`" + o.longestName() + "`")
            .sorted()
            .toList();
    assertThat(CommandIndex.summary(command)).as("the summary of " + words).isNotBlank();
    return "| `"
        + String.join(" ", usage)
        + "` | "
        + CommandIndex.summary(command).replace("|", "\\|")
        + " | "
        + String.join(" ", options)
        + " |\n";
  }

  @Test
  void everyDescriptorKeyIsInTheManual() throws IOException {
    String manual = manual();
    List<String> keys =
        DescriptorKeys.bySection().values().stream()
            .flatMap(section -> section.keySet().stream())
            .toList();
    assertThat(keys)
        .hasSizeGreaterThan(100)
        .filteredOn(key -> !manual.contains("`" + key + "`") && !manual.contains("\n" + key + "="))
        .isEmpty();
  }

  @Test
  void everyDiagnosticCodeIsOnThePageOfCodes() throws IOException {
    String manual = Files.readString(DOCS.resolve("reference/codes.md")) + portsPages();
    Set<String> codes =
        matches(
            sources(),
            "(?:PlinthException|Problem|Problem\\.of|[rR]efusal|problem|error)\\(\\s*\""
                + CODE
                + "\"|\\["
                + CODE
                + "]\"");
    assertThat(codes)
        .hasSizeGreaterThan(100)
        .filteredOn(code -> !manual.contains("`" + code + "`"))
        .isEmpty();
  }

  @Test
  void everyCodeInTheManualsTablesIsInTheCode() throws IOException {
    String sources = sources();
    Set<String> codes = new TreeSet<>();
    for (String table : matches(manual(), "(?m)^(\\| Codes? \\|.*\n(?:\\|.*\n)+)")) {
      table.lines().forEach(row -> codes.addAll(matches(row.split("\\|", 3)[1], "`" + CODE + "`")));
    }
    assertThat(codes)
        .hasSizeGreaterThan(100)
        .filteredOn(
            code -> !sources.contains("\"" + code + "\"") && !sources.contains("[" + code + "]"))
        .isEmpty();
  }

  @Test
  void everyLinkBetweenPagesLeadsSomewhere() throws IOException {
    List<Path> pages = new ArrayList<>(files(DOCS, ".md"));
    Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md")
        .forEach(name -> pages.add(Checkout.top().resolve(name)));
    List<String> broken = new ArrayList<>();
    for (Path page : pages) {
      for (String link : links(page)) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        if (!Files.exists(target) || (parts.length == 2 && !anchors(target).contains(parts[1]))) {
          broken.add(Checkout.top().relativize(page) + ": " + link);
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    assertThat(links(Checkout.top().resolve("README.md")).stream().map(Checkout.top()::resolve))
        .containsAll(files(DOCS, ".md"));
  }

  private static Set<String> links(Path page) throws IOException {
    return matches(Files.readString(page), "]\\(([\\w./#-]+)\\)");
  }

  private static List<String> anchors(Path page) throws IOException {
    return matches(Files.readString(page), "(?m)^#+ (.*)").stream()
        .map(title -> title.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private static Set<String> matches(String text, String pattern) {
    Set<String> found = new TreeSet<>();
    Pattern.compile(pattern)
        .matcher(text)
        .results()
        .forEach(match -> found.add(match.group(1) != null ? match.group(1) : match.group(2)));
    return found;
  }

  private static String manual() throws IOException {
    return joined(DOCS, ".md") + portsPages();
  }

  /** A port that a checkout may lack keeps its own codes in its own page. */
  private static String portsPages() throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path module : Folders.list(Checkout.top())) {
      if (Files.exists(module.resolve("README.md"))) {
        text.append(Files.readString(module.resolve("README.md")));
      }
    }
    return text.toString();
  }

  private static String sources() throws IOException {
    StringBuilder all = new StringBuilder();
    for (Path module : Folders.list(Checkout.top())) {
      if (Files.isDirectory(module.resolve("src/main/java"))
          && !Folders.name(module).equals("bench")) {
        all.append(joined(module.resolve("src/main/java"), ".java"));
      }
    }
    return all.toString();
  }

  private static String joined(Path folder, String ending) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : files(folder, ending)) {
      text.append(Files.readString(file)).append('\n');
    }
    return text.toString();
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(path -> path.toString().endsWith(ending)).toList();
    }
  }
}
