package dev.plinth.engine.config.lint;

import static dev.plinth.engine.config.Project.toy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.plinth.Problem;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigQuery;
import dev.plinth.engine.config.Hierarchy;
import dev.plinth.engine.config.KeyTrace;
import dev.plinth.engine.config.Project;
import dev.plinth.engine.config.layers.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LintTest {
  private static final String FILE = "Game/Config/DefaultGame.ini";

  private Project project;

  @BeforeEach
  void start(@TempDir Path top) throws IOException {
    project = new Project(top);
  }

  private List<Problem> lint() {
    Tree tree = project.tree();
    return TreeLint.of(tree, ConfigQuery.of("Game"), tree.platforms().list());
  }

  private List<Problem> warnings(String section, String key) {
    Hierarchy hierarchy = new Hierarchy(project.tree(), toy());
    return AnswerLint.of(hierarchy, new KeyTrace(hierarchy, new ConfigKey(section, key)));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("K=http://host/x", "value-cut", 3),
        arguments("K=true ; note", "inline-comment", 3),
        arguments("K=True;note", "inline-comment", 3),
        arguments("K=a # note", "inline-comment", 3),
        arguments("  [T]\nK=1", "header-ignored", 3),
        arguments("[T] ; a=b\nK=1", "header-ignored", 3),
        arguments("+K=a\n!K", "bare-clear", 4),
        arguments("K 1", "equals-missing", 3),
        arguments("K: 1", "equals-missing", 3),
        arguments("+K", "equals-missing", 3),
        arguments("K 1 ; was=2", "equals-missing", 3),
        arguments("<<<<<<< HEAD\nK=1\n=======\nJ=2\n>>>>>>> topic", "merge-conflict", 3),
        arguments("<<<<<<<\r\n||||||| base\r\n=======\r\nK=2\r\n>>>>>>>", "merge-conflict", 3),
        arguments(
            ">>>> ORIGINAL //depot/a#1\n==== THEIRS //depot/a#2\nK=1\n==== YOURS //me/a\n<<<<",
            "merge-conflict",
            3),
        arguments("K=1\nK=True", "key-overwritten", 3),
        arguments("K=Name\nK=name", "key-overwritten", 3),
        arguments("K=76561197960287930\nK=76561197960287931", "key-overwritten", 3),
        arguments("K=a\nK=b", "key-overwritten", 3),
        arguments("; see C:\\\nK=1", "comment-swallows", 3),
        arguments("; if (x) {\n\nK=1", "comment-swallows", 3),
        arguments("J=1 // C:\\\nK=1", "comment-swallows", 3),
        arguments("K={a\n// b\nc}", "comment-swallows", 3),
        arguments("Dir=C:\\Games\\\nK=1", "line-swallows", 3),
        arguments("Format=a{b\nK=1", "line-swallows", 3),
        arguments("K={0} of {1}", "braces-dropped", 3),
        arguments("K=\"a\",\"b\"", "quote-cut", 3),
        arguments("K=\"C:\\new\"", "path-escape", 3),
        arguments("+ K=a", "operator-space", 3),
        arguments("K=caf\uFFFD", "value-encoding", 3),
        arguments("J=1\0\nK=1", "nul-ends-file", 3),
        arguments("+K=a\n+K=b\nK=b2\n", "key-overwritten", 4),
        arguments("+K=a\n.K=b\n+K=c", "dialects-disagree", 4),
        arguments("+K=a\n+K=a\n+K=b", "dialects-disagree", 4),
        arguments("+K=a\n-K=A", "dialects-disagree", 4),
        arguments("K=1 // note", "dialects-disagree", 3));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void findsAFaultAndWarnsOnlyWhoeverAsksForItsKey(String lines, String code, int line)
      throws IOException {
    project.file(FILE, "[S]", "Sound=1", lines);
    assertThat(lint()).anyMatch(problem -> problem.code().equals(code) && problem.line() == line);
    assertThat(warnings("S", "K")).extracting(Problem::code).contains(code);
    assertThat(warnings("S", "Sound")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "K=\"http://host/x ; y\"",
        "K=(Url=\"http://h/{0}\",B=\"a ; b\")",
        "K=a;b;c",
        "K=1;2",
        "K=Level #3",
        "K=1\nK=1",
        "K=True\nK=true",
        "K=off\nK=False",
        "K=1.0\nK=1.000000",
        "# a title",
        "----------",
        "====================",
        "!K=ClearArray\n+K=a",
        "; C:\\\n; more",
        "  ; a=b\n  ; a=c",
        "# a=b",
        "// http://x",
        "K=\"C:\\\\new\"",
        "K=\"say \\\"hi\\\"\"",
        "K[0]=a\nK[1]=b"
      })
  void leavesSoundLinesAlone(String lines) throws IOException {
    project.file(FILE, "[S]", lines);
    assertThat(lint()).isEmpty();
  }

  @Test
  void warnsOfAnIgnoredHeaderUnderTheSectionThatWasMeant() throws IOException {
    project.file(FILE, "J=0", "[S]", " [T]", "K=1", "[U]", "K=2");
    assertThat(warnings("T", "K")).extracting(Problem::code).containsExactly("header-ignored");
    assertThat(warnings("U", "K")).isEmpty();
    assertThat(warnings("S", "J")).extracting(Problem::code).containsExactly("key-without-section");
  }

  @Test
  void aRemovalIsAtFaultOnlyIfTheEngineIsThereAndItMatchesOnNoPlatform() throws IOException {
    project.file("Game/Config/DefaultInput.ini", "[S]", "-K=a", "-K=b");
    assertThat(lint()).isEmpty();
    project
        .file("Engine/Config/BaseInput.ini")
        .file("Engine/Config/Toy/BaseToyInput.ini", "[S]", "+K=a");
    assertThat(lint())
        .singleElement()
        .matches(problem -> problem.code().equals("remove-unmatched") && problem.line() == 3);
  }

  @Test
  void aPlainLineOverAnEarlierLayersListSplitsTheDialects() throws IOException {
    project.file("Engine/Config/BaseGame.ini", "[S]", "+K=a", "+K=b").file(FILE, "[S]", "K=c");
    assertThat(lint())
        .singleElement()
        .asString()
        .contains("DefaultGame.ini:2", "dialects-disagree");
  }

  @Test
  void namesTheFilesThatNoLayerReads() throws IOException {
    for (String file :
        List.of(
            "Toy/ToyGame.ini",
            "Toy/DefaultGame.ini",
            "Game.ini",
            "DefaultEngin.ini",
            "DefaultMine.ini",
            "DedicatedServerGame.ini",
            "Custom/Shop/DefaultGame.ini",
            "Localization/A.ini")) {
      project.file("Game/Config/" + file);
    }
    assertThat(lint())
        .allMatch(problem -> problem.code().equals("file-unread"))
        .extracting(
            problem -> project.top.resolve("Game/Config").relativize(Path.of(problem.file())))
        .containsExactly(
            Path.of("DefaultEngin.ini"), Path.of("Game.ini"), Path.of("Toy/DefaultGame.ini"));
  }

  @Test
  void aLongRunOfLostLinesIsOneFindingAndNoMessageShowsACredential() throws IOException {
    project.file(
        FILE,
        "[S]",
        "Password=hunter2 ; old",
        IntStream.range(0, 50).mapToObj(i -> "K=" + i).collect(Collectors.joining("\n")));
    assertThat(lint()).hasSize(2).asString().contains("49 K= lines").doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"4.27", "5.4"})
  void aConflictIsOneFindingAndSoIsAMarkerThatWasLeftOver(String version) throws IOException {
    project
        .version(version)
        .file(
            FILE,
            "[S]",
            "<<<<<<< HEAD",
            "A=1",
            "||||||| base",
            "=======",
            "B=1",
            ">>>>>>> topic",
            "C=1",
            ">>>>>>> old");
    assertThat(lint())
        .map(problem -> problem.line() + " " + problem.code())
        .containsExactly("2 merge-conflict", "9 merge-conflict");
    assertThat(warnings("S", "C")).isEmpty();
  }

  @Test
  void aLineWithoutAnEqualsSignIsFoundAndNotShown() throws IOException {
    project.file(
        FILE, "[S]", "Password hunter2", "[Low DeviceProfile]", "+CVars=r.Foo 1", "+CVars=r.Bar=1");
    assertThat(lint())
        .map(problem -> problem.line() + " " + problem.code())
        .containsExactly("2 equals-missing", "4 equals-missing");
    assertThat(lint().toString()).doesNotContain("hunter2");
  }

  @Test
  void aFolderWithNoIniIsNoPlatform() throws IOException {
    project
        .file("Game/Config/OSS/EOS/notes.txt")
        .file("Game/Config/OSS/keys.json")
        .file(FILE, "[S]");
    assertThat(project.tree().platforms().list()).isEmpty();
    assertThat(lint()).isEmpty();
  }

  @Test
  void aPluginsPatchIsCheckedThoughNoLayerHasItsTypeAndOnlyTheEditorHasIt() throws IOException {
    project
        .file(
            "Game/Demo.uproject",
            "{EngineAssociation:'4.26', Plugins:[{Name:'Pad', Enabled:true, TargetAllowList:['Editor']}]}")
        .file("Game/Plugins/Pad/Pad.uplugin", "{}")
        .file("Game/Plugins/Pad/Config/Input.ini", "[S]", "K=http://host");
    assertThat(lint()).map(Problem::code).containsExactly("value-cut");
  }
}
