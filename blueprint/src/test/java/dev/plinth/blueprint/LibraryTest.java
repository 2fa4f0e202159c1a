package dev.plinth.blueprint;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.compile.Overloads;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.handlers.StandardNodes;
import dev.plinth.blueprint.library.StandardLibraries;
import dev.plinth.blueprint.library.Synonym;
import dev.plinth.blueprint.source.LiteralParser;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.ScriptMap;
import dev.plinth.blueprint.value.ScriptSet;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs each row of functions.txt as a graph. */
class LibraryTest extends ScriptFixture {
  private static final Pattern ROW =
      Pattern.compile("(\\w+)(?::(\\w+))? ?(.*?)(?: ?(?<![XYZPRGBA])= (.*?))?(?: > (.*?))?( !)?");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");
  private static final LiteralParser LITERALS =
      new LiteralParser(Map.of(), Map.of(), Map.of(), Map.of());

  private static List<String> rows() throws IOException {
    return Files.readAllLines(Checkout.top().resolve("blueprint/src/test/resources/functions.txt"))
        .stream()
        .filter(row -> !row.startsWith("#"))
        .toList();
  }

  @TestFactory
  Stream<DynamicTest> eachRowGivesItsValue() throws IOException {
    return rows().stream().map(row -> DynamicTest.dynamicTest(row, () -> check(row)));
  }

  @Test
  void everyFunctionHasARowOrATestOfItsOwn() throws IOException {
    String tests = String.join("\n", rows()).replaceAll("(?m)^(\\w+).*", "\"$1\"");
    for (String name : List.of("TimeTest", "EvaluationTest", "FunctionsTest")) {
      tests +=
          Files.readString(
              Checkout.top()
                  .resolve("blueprint/src/test/java/dev/plinth/blueprint/" + name + ".java"));
    }
    String all = tests + "\"PrintString\"";
    assertThat(
            Stream.of(
                    StandardLibraries.all().stream()
                        .flatMap(library -> library.classes().stream())
                        .flatMap(type -> Arrays.stream(type.getMethods()))
                        .filter(method -> Modifier.isStatic(method.getModifiers()))
                        .map(Method::getName)
                        .toList(),
                    Synonym.STANDARD.stream().map(Synonym::function).toList())
                .flatMap(List::stream))
        .hasSizeGreaterThan(250)
        .filteredOn(name -> !all.contains('"' + name + '"'))
        .isEmpty();
  }

  @Test
  void theManualNamesEachCountedFunctionThatDoesNotRun() throws IOException {
    String manual = Files.readString(Checkout.top().resolve("docs/reference/blueprints.md"));
    long all = 0;
    long run = 0;
    for (String line :
        Files.readAllLines(Checkout.shared("reference").resolve("blueprint-frequency.tsv"))) {
      String[] row = line.split("[\t.]", -1);
      if (row.length == 4 && row[1].endsWith("Library")) {
        boolean runs =
            row[2].contains("Delay") || !StandardNodes.PALETTE.function(row[1], row[2]).isEmpty();
        all += Long.parseLong(row[3]);
        run += runs ? Long.parseLong(row[3]) : 0;
        assertThat(runs || manual.contains("`" + row[2] + "`")).as(line).isTrue();
      }
    }
    assertThat(manual)
        .contains(
            String.format(
                Locale.ROOT,
                "%,d library calls in public graphs, Plinth runs %.1f%%",
                all,
                100.0 * run / all));
  }

  private void check(String row) {
    Matcher parts = ROW.matcher(row);
    assertThat(parts.matches()).isTrue();
    String name = parts.group(1);
    String word = requireNonNullElse(parts.group(2), "int");
    Type element =
        Character.isUpperCase(word.charAt(0))
            ? Type.of(Kind.STRUCT, word)
            : PinTypes.single(word, "");
    String[] arguments = parts.group(3).isEmpty() ? new String[0] : parts.group(3).split("; ", -1);
    String library =
        StandardLibraries.all().stream()
            .map(FunctionLibrary::name)
            .filter(each -> !StandardNodes.PALETTE.function(each, name).isEmpty())
            .findFirst()
            .orElseThrow();
    Executable method =
        StandardNodes.PALETTE.function(library, name).stream()
            .filter(each -> Overloads.parameters(each).size() == arguments.length)
            .max(Comparator.comparing(each -> Overloads.parameters(each).contains(Object.class)))
            .orElseThrow();
    NodeDraft entry = g.function("F");
    NodeDraft call = g.call(library, name).impure();
    NodeDraft result = g.result("F");
    List<String> expected = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      boolean isKey = name.startsWith("Set_") || (name.startsWith("Map_") && i == 1);
      Type type = typeOf(Overloads.parameters(method).get(i), isKey ? Type.STRING : element);
      types.add(type);
      NodeDraft set =
          g.node("VariableSet").set("VariableReference", GraphBuilder.member("", "V" + i)).impure();
      entry =
          entry.then(
              arguments[i].equals("self")
                  ? set.in("V" + i, g.node("Self").out("self", Type.OBJECT))
                  : set.in("V" + i, type, Fields.unquote(arguments[i])));
      call.in("In" + i, g.get("V" + i, type));
    }
    String[] outputs = parts.group(4) == null ? new String[0] : parts.group(4).split(" & ", -1);
    for (int i = 0; i < outputs.length; i++) {
      boolean ofStrings =
          Set.of("Map_Keys", "Set_ToArray", "ParseIntoArray", "GetCharacterArrayFromString")
              .contains(name);
      Class<?> returned = Statement.Call.result(method);
      Type type =
          typeOf(
              outputs.length > 1 ? returned.getRecordComponents()[i].getType() : returned,
              ofStrings ? Type.STRING : element);
      result.in("Out" + i, call.out("Out" + i, type).pin("Out" + i));
      expected.add(rounded(LITERALS.parse(type, Fields.unquote(outputs[i]))));
    }
    if (parts.group(5) != null) {
      result.in("After", g.get("V0", types.getFirst()));
      expected.add(rounded(LITERALS.parse(types.getFirst(), parts.group(5))));
    }
    entry.then(call).then(result);
    World own = Worlds.create();
    own.listen(this);
    warned.clear();
    assertThat(
            own.spawn(own.load(save("Script"))).call("F").values().stream()
                .map(LibraryTest::rounded))
        .as(row)
        .isNotEmpty()
        .containsExactlyElementsOf(expected);
    assertThat(warned).as(row).hasSize(parts.group(6) == null ? 0 : 1);
  }

  private static Type typeOf(Class<?> type, Type element) {
    if (type == ScriptMap.class) {
      return Type.STRING.mapTo(Type.INT);
    }
    return type == ScriptArray.class
        ? element.array()
        : type == ScriptSet.class
            ? element.set()
            : type == Object.class || type == Struct.class ? element : Type.of(type);
  }

  private static String rounded(Object value) {
    return value instanceof String text
        ? text
        : NUMBER
            .matcher(String.valueOf(value))
            .replaceAll(
                number -> String.valueOf(Math.round(Double.parseDouble(number.group()) * 1e4)));
  }
}
